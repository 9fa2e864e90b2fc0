package cli_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strconv"
	"strings"
	"sync"

	"github.com/rogpeppe/go-internal/testscript"
)

// fakeSite stands in for Advent of Code, with one puzzle of its own making on
// every day: part 1 adds the numbers, and part 2 multiplies them.
type fakeSite struct {
	mu     sync.Mutex
	log    string         // the file that gets a line for each request
	stars  map[string]int // by account and day
	faults []fault        // for the next requests, in turn
	held   sync.RWMutex   // while replies are held back
}

// A fault answers a request in the fake's place. Calling honest has the fake act on it, and gives its reply.
type fault func(w http.ResponseWriter, honest func() string)

// canned replies with a status and a body, and a header's name and value if given. Status 0 hangs up.
func canned(status int, body string, header ...string) fault {
	return func(w http.ResponseWriter, _ func() string) {
		if status == 0 {
			panic(http.ErrAbortHandler)
		}
		w.Header().Set("Location", "/elsewhere")
		if len(header) == 2 {
			w.Header().Set(header[0], header[1])
		}
		w.WriteHeader(status)
		fmt.Fprint(w, body)
	}
}

func lost(w http.ResponseWriter, honest func() string) {
	honest()
	w.WriteHeader(http.StatusBadGateway)
}

// cut hangs up after a mark in the honest reply, with or without having stated its length.
func cut(mark string, sized bool) fault {
	return func(w http.ResponseWriter, honest func() string) {
		body := honest()
		if sized {
			w.Header().Set("Content-Length", strconv.Itoa(len(body)))
		} else {
			w.Header().Set("Transfer-Encoding", "identity")
		}
		fmt.Fprint(w, body[:strings.Index(body, mark)+len(mark)])
	}
}

// fakeAccounts gives the numbers in each account's input, by how its cookie starts.
var fakeAccounts = map[string][2]int{"aaaa": {10, 20}, "bbbb": {7, 8}}

var fakeSites sync.Map // by script

// siteCommand is the scripts' way to the fake:
//
//	site start               serves it, and sets AOC_URL; requests go in $WORK/site.log
//	site next STATUS BODY    answers the next request with this instead; a header's name and value may follow
//	site lose                acts on the next request, and answers 502
//	site cut MARK [sized]    acts on the next request, and cuts the reply after MARK
//	site hold, site release  holds replies back, and lets them go
//	site forget              empties the log
func siteCommand(ts *testscript.TestScript, _ bool, args []string) {
	stored, _ := fakeSites.LoadOrStore(ts, &fakeSite{log: ts.Getenv("WORK") + "/site.log", stars: map[string]int{}})
	site := stored.(*fakeSite)
	site.mu.Lock()
	defer site.mu.Unlock()
	switch args[0] {
	case "start":
		server := httptest.NewServer(site)
		ts.Defer(server.Close)
		ts.Setenv("AOC_URL", server.URL)
		ts.Setenv("AOC_THROTTLE", "0")
		ts.Setenv("AOC_CONTACT", "tester@example.com")
		fallthrough
	case "forget":
		ts.Check(os.WriteFile(site.log, nil, 0o666))
	case "hold":
		site.held.Lock()
	case "release":
		site.held.Unlock()
	case "next":
		status, err := strconv.Atoi(args[1])
		ts.Check(err)
		site.faults = append(site.faults, canned(status, args[2], args[3:]...))
	case "lose":
		site.faults = append(site.faults, lost)
	case "cut":
		site.faults = append(site.faults, cut(args[1], len(args) > 2))
	}
}

func (s *fakeSite) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	defer func() { // the reply leaves when this returns
		s.held.RLock()
		defer s.held.RUnlock()
	}()
	s.mu.Lock()
	defer s.mu.Unlock()
	var account string
	if cookie, err := r.Cookie("session"); err == nil {
		account = cookie.Value[:4]
	}
	_ = r.ParseForm()
	if log, err := os.OpenFile(s.log, os.O_APPEND|os.O_WRONLY, 0); err == nil {
		fmt.Fprintln(log, r.Method, r.URL.Path, "as", account, r.Form.Encode(), r.UserAgent())
		log.Close()
	}
	if len(s.faults) == 0 {
		s.reply(w, r, account)
		return
	}
	next := s.faults[0]
	s.faults = s.faults[1:]
	next(w, func() string {
		honest := httptest.NewRecorder()
		s.reply(honest, r, account)
		return honest.Body.String()
	})
}

func (s *fakeSite) reply(w http.ResponseWriter, r *http.Request, account string) {
	numbers, known := fakeAccounts[account]
	answers := []int{numbers[0] + numbers[1], numbers[0] * numbers[1]}
	day := account + strings.TrimSuffix(r.URL.Path, "/answer")
	switch {
	case strings.HasSuffix(r.URL.Path, ".json"):
		fmt.Fprint(w, fakeLeaderboard)
	case strings.HasSuffix(r.URL.Path, "/input") && known:
		fmt.Fprintf(w, "%d\n%d\n", numbers[0], numbers[1])
	case strings.HasSuffix(r.URL.Path, "/input"):
		http.Error(w, "Puzzle inputs differ by user.", http.StatusBadRequest)
	case !known:
		fmt.Fprint(w, "<html><a>[Log In]</a>", fakeParts[0])
	case r.Method == http.MethodPost:
		fmt.Fprintf(w, "<html><main><article><p>%s</p></article></main>", s.judge(day, answers, r.FormValue("level"), r.FormValue("answer")))
	default:
		fmt.Fprint(w, "<html><body><main>")
		defer fmt.Fprint(w, "</main></body></html>")
		for i, part := range fakeParts[:min(s.stars[day]+1, 2)] {
			if fmt.Fprint(w, part); i < s.stars[day] {
				fmt.Fprintf(w, "<p>Your puzzle answer was <code>%d</code>.</p>", answers[i])
			}
		}
	}
}

func (s *fakeSite) judge(day string, answers []int, level, answer string) string {
	if s.stars[day] == 2 || level != strconv.Itoa(s.stars[day]+1) {
		return "You don&#39;t seem to be solving the right level."
	}
	switch n, err := strconv.Atoi(answer); {
	case err != nil:
		return "That&#39;s not the right answer."
	case n > answers[s.stars[day]]:
		return "That's not the right answer; your answer is too high."
	case n < answers[s.stars[day]]:
		return "That's not the right answer; your answer is too\nlow."
	}
	s.stars[day]++
	return "That's the  right answer!"
}

var fakeParts = []string{
	`<article class="day-desc"><h2>--- Day 5: Counting Sheep ---</h2><p>Each line is a <a href="/flock">flock</a> of &lt; 100 &amp; <em>more</em> than none:</p>
<pre><code>2
<em>3</em>
</code></pre><p>In this example there are <code><em>5</em></code> sheep.</p><p>A pen looks like this:</p><pre><code>[&lt;_*_&gt;]</code></pre><p>How many are there in all?</p></article>`,
	`<article class="day-desc"><h2 id="part2">--- Part Two ---</h2><p>Now multiply them.</p><p>In the example above, that gives <code><em>6</em></code>.</p><p>What does yours give?</p></article>`,
}

const fakeLeaderboard = `{"event":"2023","owner_id":1,"members":{
"1":{"id":1,"name":"first \u001b[2J","stars":3,"local_score":9,"completion_day_level":{"1":{"1":{},"2":{}},"3":{"1":{}}}},
"2":{"id":2,"name":null,"stars":0,"local_score":0,"completion_day_level":{}}}}`
