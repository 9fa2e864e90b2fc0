package adopt

import (
	"reflect"
	"slices"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/adopt/survey"
	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/config"
)

// search looks for the feed by which a candidate answers. If there is none, it returns the failure that says most.
func (t *trial) search(c candidate) (best experiment) {
	const mostFeeds = 24
	c.picks = map[int]config.Entry{}
	for _, part := range t.day.Parts {
		if e := t.correction(part.Number); e.Pick(part.Number).Pattern != "" && (c.part == 0 || c.part == part.Number) {
			c.picks[part.Number] = e
		}
	}
	best.candidate = c
	var spent time.Duration
	feeds := t.feedsToTry(c)
	for i := 0; i < min(len(feeds), mostFeeds) && spent < 2*slow; i++ {
		f := feeds[i]
		input, _ := t.inputFor(f)
		x := t.tryFeed(c, f, input)
		if c = x.candidate; x.isFed() || x.isFinal() {
			return x
		}
		name := missed(x.run)
		if next, ok := feedAt(name, f.dir); ok {
			feeds = subset.Distinct(append(feeds, t.forOwnPart(c.Program, next)...))
		} else if name == "" && !x.succeeded() && !f.flipped && i < 2 && c.Kind != survey.Dispatcher {
			f.flipped = true
			feeds = slices.Insert(feeds, i+1, f)
		} else if x.succeeded() && c.Given && c.Build != nil && f.file == input.Path && f.file != "" {
			f.compiledIn = true // the build may have taken it, as a resource
			feeds = subset.Distinct(slices.Insert(feeds, i+1, f))
		}
		failsAtItsEnd := best.succeeded() && x.Stdout != "" && x.Stdout == best.Stdout && !x.succeeded()
		if spent += x.Time; i == 0 || missed(best.run) != "" && name == "" || failsAtItsEnd {
			best = x
		}
	}
	if x, isInline := t.tryInline(c); isInline {
		return x
	}
	return best
}

// tryFeed runs a candidate with a feed, and again whenever its language can make up for a library that it missed.
func (t *trial) tryFeed(c candidate, f feed, input survey.Data) experiment {
	for {
		c.entry = t.entryFor(c, f, input)
		x := t.try(c, input)
		x.feed = f
		if library := x.missingLibrary(); library != "" && c.Language.Supply != nil {
			c.Program.Program = c.Language.Supply(t.survey.Repository, c.Program.Program, library)
		}
		if reflect.DeepEqual(c.Entry, x.Entry) {
			return x
		}
	}
}

// inputFor returns what to try a feed with: its own file if that is an input, or else the best that the day has.
func (t *trial) inputFor(f feed) (survey.Data, bool) {
	isOwn := func(data survey.Data) bool { return data.Path == f.file && !data.Example }
	if i := slices.IndexFunc(t.day.Data, isOwn); i >= 0 {
		return t.day.Data[i], true
	}
	switch input, hasInput := t.day.Input(); {
	case hasInput:
		return input, true
	case t.stored != "":
		return survey.Data{Text: t.stored}, true
	case t.examples != nil:
		return t.examples[0], true
	}
	return survey.Data{}, false
}

var (
	splitsCRLF = lazy.Compile(`(?i)split\w*\([^\n]*["'/]\\r\\n(?:\\r\\n)?["'/]`)
	dropsCR    = lazy.Compile(`(?i)(?:replace|trim)\w*\([^\n]*\\r|\\r\?`)
)

// entryFor puts a candidate and a feed together, under the user's corrections.
func (t *trial) entryFor(c candidate, f feed, input survey.Data) config.Entry {
	e, code := told(c.Entry, slices.Concat(strings.Fields(f.before), c.args, strings.Fields(f.after))), c.Text()
	e.Dir, e.Input, e.CompiledIn = f.dir, t.inputKey(f, c.part), &f.compiledIn
	// The program is known to have worked on the file as it was saved.
	e.FinalNewline = new(strings.HasSuffix(input.Text, "\n") != f.flipped)
	e.BlankLine = new(strings.HasSuffix(strings.ReplaceAll(input.Text, "\r", ""), "\n\n") && !f.flipped)
	expectsCR := splitsCRLF.In(code) || strings.Contains(input.Text, "\r\n") && strings.Contains(code, `\r`)
	e.CRLF = new(expectsCR && !dropsCR.In(splitsCRLF().ReplaceAllString(code, "")))
	return t.correction(c.part).Over(e)
}
