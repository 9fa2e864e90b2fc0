package cli_test

import (
	"bufio"
	"context"
	"errors"
	"image/color"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/boombuler/barcode/qr"

	"example.com/puzzlerunner/runner/internal/testkit/scripttest"
)

func serve(t *testing.T, args ...string) string {
	dir := t.TempDir()
	files := fstest.MapFS{}
	for name, content := range map[string]string{
		"inputs/sum/example.txt":          "1\n2\n",
		"golden/sum-part1/example.golden": "3\n",
		"inputs/sum/private/hushed.txt":   "424242\n",
		"golden/sum-part1/hushed.golden":  "424242\n",
		"inputs/sum/borrower.toml":        `input = "private/hushed.txt"`,
		"inputs/echo/<i>.txt":             "</textarea><script>",
		"golden/sum-part2/example.golden": "5\n",
	} {
		files[name] = &fstest.MapFile{Data: []byte(content)}
	}
	if err := os.CopyFS(dir, files); err != nil {
		t.Skip("this file system cannot hold the names:", err)
	}
	return scripttest.Serve(t, append(args, "-C", dir)...)
}

func TestTheServerHidesPrivateTextByWhateverPath(t *testing.T) {
	dir := t.TempDir()
	at := func(name string) string { return filepath.Join(dir, filepath.FromSlash(name)) }
	files := fstest.MapFS{}
	for name, content := range map[string]string{
		"outside.txt":                       "424242",
		"ws/.env":                           "424242",
		"ws/vault/kept.txt":                 "424242",
		"ws/words.txt":                      "open",
		"ws/inputs/sum/private/hushed.txt":  "424242",
		"ws/inputs/sum/private/hushed.toml": "params.form = '424242'",
		"ws/inputs/echo/open.txt":           "open",
		"ws/inputs/echo/open-file.toml":     "input = 'open.txt'\nparams.suffix = '../../words.txt'",
		"ws/inputs/echo/by-absolute.toml":   "input = '" + at("ws/inputs/sum/private/hushed.txt") + "'",
		"ws/inputs/echo/by-dots.toml":       "input = '../../../ws/inputs/sum/private/hushed.txt'",
		"ws/inputs/echo/by-capitals.toml":   "input = '../sum/PRIVATE/loud.txt'",
		"ws/inputs/sum/PRIVATE/loud.txt":    "424242",
		"ws/vault/sealed.age":               "424242",
		"ws/inputs/echo/by-age.toml":        "input = '../sum/hushed.age'",
		"ws/inputs/echo/by-folder.toml":     "input = 'folder/hushed.txt'",
		"ws/inputs/echo/by-outside.toml":    "input = '../../../outside.txt'",
		"ws/inputs/echo/by-hidden.toml":     "input = '../../.env'",
		"ws/inputs/echo/by-target.toml":     "input = '../../vault/kept.txt'",
		"ws/inputs/echo/by-parameter.toml":  "input = 'open.txt'\nparams.suffix = 'folder/hushed.txt'",
		"ws/inputs/echo/by-options.txt":     "open",
		"ws/inputs/echo/by-golden.txt":      "open",
		"ws/golden/echo/open.golden":        "open",
	} {
		files[name] = &fstest.MapFile{Data: []byte(content)}
	}
	err := errors.Join(
		os.CopyFS(dir, files), os.Link(at("ws/inputs/sum/private/hushed.txt"), at("ws/inputs/echo/by-hard-link.txt")))
	for link, target := range map[string]string{
		"ws/inputs/echo/open-link.txt":    "open.txt",
		"ws/inputs/echo/folder":           "../sum/private",
		"ws/inputs/echo/by-link.txt":      "../sum/private/hushed.txt",
		"ws/inputs/echo/by-age-link.txt":  "../../vault/sealed.age",
		"ws/inputs/echo/by-chain.txt":     "by-link.txt",
		"ws/inputs/echo/by-dangling.txt":  "folder/absent.txt",
		"ws/inputs/echo/by-options.toml":  "../sum/private/hushed.toml",
		"ws/inputs/sum/private/kept.txt":  "../../../vault/kept.txt",
		"ws/golden/echo/by-golden.golden": "../../inputs/sum/private/hushed.txt",
		"door":                            "ws",
	} {
		err = errors.Join(err, os.Symlink(filepath.FromSlash(target), at(link)))
	}
	if err != nil {
		t.Skip("this file system cannot hold the links:", err)
	}

	page := scripttest.Serve(t, "-C", at("door")) + "/parts/echo"
	entries, _ := os.ReadDir(at("ws/inputs/echo"))
	for _, entry := range entries {
		name, _, isCase := strings.Cut(entry.Name(), ".")
		status, body := scripttest.Send(t.Context(), page, "case="+name)
		if isCase && (status == http.StatusOK) != strings.HasPrefix(name, "open") || strings.Contains(body, "424242") {
			t.Errorf("the case %s gave status %d, or private text", name, status)
		}
	}
}

func TestTheServerSolvesAndRefuses(t *testing.T) {
	server := serve(t, "--host", "laptop")
	for name, c := range map[string]struct {
		path, form string
		headers    []string
		status     int
		want       string
	}{
		"front page":           {"/", "", nil, 200, `href="/parts/sum-part1"`},
		"form from parameters": {"/parts/echo", "", nil, 200, `<option value="quoted">`},
		"a case's markup":      {"/parts/echo", "", nil, 200, "&lt;/textarea&gt;&lt;script&gt;"},
		"an answer's markup":   {"/parts/echo", "input=<i>", nil, 200, "&lt;i&gt;</b>"},
		"drawn letters": {
			"/parts/echo", "input=" + url.QueryEscape("#\n#\n#\n#\n#\n####"), nil, 200, "<b>L</b>",
		},
		"a case": {
			"/parts/sum-part1", "case=example&input=1%0D%0A2&param.scale=1", nil, 200, `class="status pass"`,
		},
		"a wrong case":    {"/parts/sum-part2", "case=example", nil, 200, "want: 5\ngot:  "},
		"a changed case":  {"/parts/sum-part1", "case=example&param.scale=5", nil, 200, `id="answer">15</b>`},
		"an explanation":  {"/parts/sum-part1", "input=7", nil, 200, "the sum of [7]"},
		"an input error":  {"/parts/sum-part1", "input=1%0Ax", nil, 200, "▸ 2</span><span><mark>x</mark>"},
		"no input":        {"/parts/sum-part1", "input=", nil, 200, "the input is empty"},
		"an emptied case": {"/parts/sum-part1", "case=example&input=", nil, 200, "the input is empty"},
		"a pasted file": {
			"/parts/echo", "input=a&file.suffix=inputs/sum/example.txt", nil, 200, ">ainputs/sum/example.txt</b>",
		},
		"a crash":         {"/parts/wild", "input=panic", nil, 200, `class="status crash"`},
		"a bad parameter": {"/parts/sum-part1", "input=1&param.scale=x", nil, 400, "want a whole number"},
		"a file parameter": {
			"/parts/echo", "input=1&param.suffix=" + url.QueryEscape("inputs/sum/private/hushed.txt"), nil, 400,
			"is for the command line",
		},
		"a private case":    {"/parts/sum-part1", "case=hushed", nil, 400, "no public case"},
		"a borrowed one":    {"/parts/sum-part1?case=borrower", "", nil, 404, "no public case"},
		"a large body":      {"/parts/echo", "input=" + strings.Repeat("x", 2<<20), nil, 413, "limit of 2 MiB"},
		"a glob":            {"/parts/*", "", nil, 404, "no part"},
		"a foreign host":    {"/", "", []string{"Host", "rebound.example"}, 403, "host name"},
		"a host of its own": {"/", "", []string{"Host", "laptop:1"}, 200, "sum-part1"},
		"another origin": {
			"/parts/echo", "input=1", []string{"Origin", "https://elsewhere.example"}, 403, "cross-origin",
		},
		"another site": {"/parts/echo", "input=1", []string{"Sec-Fetch-Site", "cross-site"}, 403, "cross-origin"},
	} {
		status, body := scripttest.Send(t.Context(), server+c.path, c.form, c.headers...)
		if status != c.status || !strings.Contains(body, c.want) {
			t.Errorf("%s: status %d, want %d and %q in:\n%s", name, status, c.status, c.want,
				body[max(0, strings.Index(body, "<main")):])
		}
		if strings.Contains(body, "424242") || strings.Contains(body, "<i>") ||
			c.status == 200 && strings.Contains(body, "hushed") {
			t.Errorf("%s: the page shows a private case, or markup", name)
		}
	}
}

func TestPhonePrintsALinkAndItsCode(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "runner.toml"), nil, 0o666); err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), "runner", "serve", "--phone", "--addr", "127.0.0.1:0", "-C", dir)
	stdout, err := cmd.StdoutPipe()
	if err = errors.Join(err, cmd.Start()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() })
	lines := bufio.NewScanner(stdout)
	next := func() string {
		if !lines.Scan() {
			t.Fatal("the server ended")
		}
		return lines.Text()
	}
	link := regexp.MustCompile(`http://127.0.0.1:\d+/\?secret=\w{26}`).FindString(next())
	next() // says what the link allows
	code, _ := qr.Encode(link, qr.L, qr.Auto)
	const margin = 4
	for y := -margin; y < code.Bounds().Dy(); y += 2 {
		line := []rune(next())
		for x := 0; y >= 0 && x < code.Bounds().Dx(); x++ {
			if dark := strings.ContainsRune(" ▄", line[margin+x]); dark != (code.At(x, y) == color.Black) {
				t.Fatalf("the code differs from that of %q at %d, %d", link, x, y)
			}
		}
	}
}

func TestSolvesAreCappedAndACancelledOneGivesUpItsPlace(t *testing.T) {
	page := serve(t, "--jobs", "1", "--timeout", "0") + "/parts/wild"
	awaitStatus := func(want int) {
		for deadline := time.Now().Add(time.Minute); ; {
			if status, body := scripttest.Send(t.Context(), page, "input=nothing"); status == want {
				return
			} else if time.Now().After(deadline) {
				t.Fatalf("status %d, want %d:\n%s", status, want, body)
			}
		}
	}
	hung, cancel := context.WithCancel(t.Context())
	defer cancel()
	go func() {
		for hung.Err() == nil { // again, if the other request had the place
			scripttest.Send(hung, page, "input=loop")
		}
	}()
	awaitStatus(http.StatusServiceUnavailable)
	cancel()
	awaitStatus(http.StatusOK)
}

func TestAStoppedSolveShowsNoFlagAndNoTrace(t *testing.T) {
	page := serve(t, "--timeout", "300ms") + "/parts/wild"
	_, body := scripttest.Send(t.Context(), page, "input=loop")
	if !strings.Contains(body, "stopped after 300ms, which is this server") || strings.Contains(body, "--timeout") ||
		strings.Contains(body, "wild_test.go") {
		t.Errorf("a time-out shows as:\n%s", body[max(0, strings.Index(body, `id="result"`)):])
	}
	_, body = scripttest.Send(t.Context(), page, "input=panic")
	if shown, folded, _ := strings.Cut(body, `<details id="where">`); strings.Contains(shown, "wild_test.go") ||
		!strings.Contains(folded, "wild_test.go") {
		t.Errorf("a crash shows as:\n%s", body[max(0, strings.Index(body, `id="result"`)):])
	}
}
