package web

import (
	"context"
	"io"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"testing"
	"time"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/testkit/fake"
)

// start serves a suite on a loopback port until the test ends, and returns the server's link.
func start(t *testing.T, s *suite.Suite, secret string) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	server := Server{
		First: suite.Loaded{Suite: s}, Jobs: 1, Secret: secret,
		Reload: func(context.Context) suite.Loaded { return suite.Loaded{Suite: s} },
		Times:  func(*suite.Suite) (*Times, error) { return &Times{}, nil },
	}
	stopped := make(chan error)
	go func() { stopped <- server.Serve(t.Context(), listener) }()
	t.Cleanup(func() {
		if err := <-stopped; err != nil {
			t.Error(err)
		}
	})
	return server.Link(listener.Addr().(*net.TCPAddr).AddrPort())
}

func ask(t *testing.T, client *http.Client, method, address string) (status int, body string) {
	t.Helper()
	request, _ := http.NewRequestWithContext(t.Context(), method, address, strings.NewReader("input=1"))
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	response, err := client.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	page, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(page)
}

func TestEveryRouteNeedsTheSecret(t *testing.T) {
	solver := fake.Says("4711")
	link := start(t, fake.Suite(t, fake.Solvers{"riddle": solver}, nil), "sesame")
	base, _ := url.Parse(strings.TrimSuffix(link, "/?secret=sesame"))
	jar, _ := cookiejar.New(nil)
	client := &http.Client{Jar: jar}
	for _, cookie := range []string{"", "sesam", "sesame2"} {
		jar.SetCookies(base, []*http.Cookie{{Name: "puzzlerunner-" + base.Port(), Value: cookie}})
		for _, path := range []string{"/", "/parts/riddle", "/absent", "/?secret=", "/parts/riddle?secret=sesam"} {
			for _, method := range []string{http.MethodGet, http.MethodPost} {
				status, body := ask(t, client, method, base.String()+path)
				tells := strings.Contains(body, "riddle") || strings.Contains(body, "sesam")
				if status != http.StatusForbidden || tells {
					t.Errorf("%s %s with the cookie %q gave status %d, or told something", method, path, cookie, status)
				}
			}
		}
	}
	if solver.Starts.Load() > 0 {
		t.Error("a stranger started the solver")
	}

	if status, body := ask(t, client, http.MethodGet, link); !strings.Contains(body, "riddle") {
		t.Errorf("the link gave status %d, and not the front page", status)
	}
	if _, body := ask(t, client, http.MethodPost, base.String()+"/parts/riddle"); !strings.Contains(body, "4711") {
		t.Error("after the link, a solve has no answer")
	}
}

func TestAHangingSolverIsNamedAndHidesNothing(t *testing.T) {
	hanging := &fake.Solver{Answer: func(int, string) (string, error) {
		<-t.Context().Done()
		return "", nil
	}}
	files := map[string]string{"inputs/calm/a.txt": "x", "golden/calm/a.golden": "1"}
	for name := range strings.FieldsSeq("a b c d e") {
		files["inputs/asleep/private/hushed-"+name+".txt"] = name
	}
	link := start(t, fake.Suite(t, fake.Solvers{"asleep": hanging, "calm": fake.Says("1")}, files), "")
	var page string
	for deadline := time.Now().Add(time.Minute); !strings.Contains(page, `"status pass"`); {
		if _, page = ask(t, http.DefaultClient, http.MethodGet, link); time.Now().After(deadline) {
			t.Fatal("the other part was not checked")
		}
	}
	const named = `running <a href="/parts/asleep">asleep</a></small>`
	if !strings.Contains(page, named) || strings.Contains(page, "hushed") {
		t.Errorf("the page does not name just the part that hangs:\n%s", page[strings.Index(page, "<main")+1:])
	}
	if starts := hanging.Starts.Load(); starts != 1 {
		t.Errorf("the hanging solver runs on %d cases at once", starts)
	}
}

func TestOnlyPartsWithOneInputShareItsBox(t *testing.T) {
	want := map[string]string{"2022-day1-part2": "2022-day1", "ec-2024-quest1-part2": "ec-2024-quest1-part2"}
	for _, part := range new(catalog.Catalog).Of("2022-day1-part2", "ec-2024-quest1-part2").Parts {
		if got := (partView{Part: part}).InputName(); got != want[part.Name] {
			t.Errorf("%s keeps its input under %s, want %s", part.Name, got, want[part.Name])
		}
	}
}
