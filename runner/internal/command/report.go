package command

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/web"
)

type reportCmd struct {
	selection
	Output  string `short:"o" required:"" placeholder:"FILE" predictor:"file" help:"The HTML file to write; - is standard output."`
	Answers bool   `help:"Include the answers, those of private cases too."`
	Force   bool   `help:"Replace a file that is not an earlier report."`
	withFlag
	limitFlags
}

func (*reportCmd) Help() string {
	return `Runs the main solvers for their status, and adds the times that 'runner bench' saved.
The file needs no other, and holds no input.

Examples:

	runner report --output site/index.html`
}

func (c *reportCmd) Run(a *app) error {
	if !c.Force && !replaceable(c.Output, timing.PageMark) {
		return fmt.Errorf("%s exists, and is not a report; name another file, or add --force", c.Output)
	}
	s, err := a.loadFor(a.ctx, c.limitFlags, suite.Request{Selectors: c.Selectors})
	if err != nil {
		return err
	}
	if !replaceable(c.Output, timing.PageMark) {
		if err := s.Workspace.CheckReplaceable(c.Output); err != nil {
			return err
		}
	}
	times, err := c.times(a, s, c.selection)
	if err != nil {
		return err
	}
	query := suite.Query{Selectors: c.Selectors, Cases: c.Cases}
	plan, err := s.Plan(query)
	if err != nil {
		return err
	}
	var parts []*catalog.Part
	for _, group := range plan {
		parts = append(parts, group.Part)
	}
	audience := verdict.Anonymous
	if c.Answers {
		audience = verdict.AnswersOnly
	}
	var results []verdict.Result
	var shown []web.Result
	tasks := plan.Tasks()
	for result := range s.Run(a.ctx, tasks, suite.RunOptions{}) {
		results, shown = append(results, result.Abridged(0)), append(shown, web.Keep(result, audience))
		a.err.Progress(float64(len(results))/float64(len(tasks)), result.Name())
	}
	a.err.Status("")
	html, err := web.Report(web.Findings{Parts: parts, Broken: s.Go.Broken, Results: shown, Times: times}, audience)
	if err = cmp.Or(a.ctx.Err(), err); err != nil {
		return err
	}
	if times.IsEmpty() {
		a.err.Warn("there is no saved time to show; `runner bench` makes some")
	}
	if c.Output == "-" {
		_, err = a.out.Write(html)
	} else if err = disk.Write(c.Output, string(html), disk.Public); err == nil {
		a.out.Say(term.Good, "wrote %s", c.Output)
	}
	return cmp.Or(err, unproven(s, query, plan, results))
}

// replaceable reports whether writing a report to a path would lose nothing but an earlier one, which has a mark.
func replaceable(path, mark string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return true
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	const head = 1 << 20                             // a report has its mark well within this
	old, _ := io.ReadAll(io.LimitReader(file, head)) // one that cannot be read is not known to be a report
	return strings.Contains(string(old), mark)
}
