package cli_test

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/rogpeppe/go-internal/testscript"
)

// fakeSite stands before the fakes of all the sites. It logs their requests, and spoils their replies on demand.
type fakeSite struct {
	mu     sync.Mutex
	log    string       // the file that gets a line for each request
	faults []plan       // in turn
	held   sync.RWMutex // while replies are held back
	hold   *regexp.Regexp
	quests fakeQuests
}

// A plan is a fault for the next request whose method and path match.
type plan struct {
	on *regexp.Regexp
	fault
}

// A replier answers a request as a site would. The account is how the site's cookie starts, if one came.
type replier func(w http.ResponseWriter, r *http.Request, account string)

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

// siteCommand is the scripts' way to the fakes:
//
//	site start               serves them, and sets their addresses; requests go in $WORK/site.log
//	site next STATUS BODY    answers the next request with this instead; a header's name and value may follow
//	site lose                acts on the next request, and answers 502
//	site cut MARK [sized]    acts on the next request, and cuts the reply after MARK
//	site hold, site release  holds replies back, and lets them go
//	site on REGEXP ...       does one of those only to a request whose method and path match
//	site penalty MS          sets what a wrong answer to a quest costs, and what is left of a running penalty
//	site forget              empties the log
func siteCommand(ts *testscript.TestScript, _ bool, args []string) {
	stored, _ := fakeSites.LoadOrStore(ts, &fakeSite{log: ts.Getenv("WORK") + "/site.log"})
	site := stored.(*fakeSite)
	site.mu.Lock()
	defer site.mu.Unlock()
	on := regexp.MustCompile("")
	if args[0] == "on" {
		on, args = regexp.MustCompile(args[1]), args[2:]
	}
	switch args[0] {
	case "start":
		site.start(ts)
		fallthrough
	case "forget":
		ts.Check(os.WriteFile(site.log, nil, 0o666))
	case "hold":
		site.hold = on
		site.held.Lock()
	case "release":
		site.hold = nil
		site.held.Unlock()
	case "next":
		status, err := strconv.Atoi(args[1])
		ts.Check(err)
		site.faults = append(site.faults, plan{on, canned(status, args[2], args[3:]...)})
	case "lose":
		site.faults = append(site.faults, plan{on, lost})
	case "cut":
		site.faults = append(site.faults, plan{on, cut(args[1], len(args) > 2)})
	case "penalty":
		ms, err := strconv.Atoi(args[1])
		ts.Check(err)
		site.quests.penalty = ms
	default:
		ts.Fatalf("site has no %q", args[0])
	}
}

func (s *fakeSite) start(ts *testscript.TestScript) {
	serve := func(variable, cookie string, reply replier) {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			s.serve(w, r, cookie, reply)
		}))
		ts.Defer(server.Close)
		ts.Setenv(variable, server.URL)
	}
	s.quests.stars, s.quests.penalised = map[string]int{}, map[string]bool{}
	serve("AOC_URL", "session", (&fakeAdvent{stars: map[string]int{}}).reply)
	serve("EC_URL", "everybody-codes", s.quests.api().reply)
	serve("EC_ASSETS_URL", "everybody-codes", s.quests.assets().reply)
	ts.Setenv("AOC_THROTTLE", "0")
	ts.Setenv("AOC_CONTACT", "tester@example.com")
}

func (s *fakeSite) serve(w http.ResponseWriter, r *http.Request, cookie string, reply replier) {
	request := r.Method + " " + r.URL.Path
	s.mu.Lock()
	if s.hold != nil && s.hold.MatchString(request) {
		defer func() { // the reply leaves when this returns
			s.held.RLock()
			defer s.held.RUnlock()
		}()
	}
	defer s.mu.Unlock()
	var account string
	if header := r.Header.Get("Cookie"); header != "" {
		account = fmt.Sprintf("%.4s", strings.TrimPrefix(header, cookie+"="))
	}
	body, _ := io.ReadAll(r.Body)
	r.Body = io.NopCloser(bytes.NewReader(body))
	if log, err := os.OpenFile(s.log, os.O_APPEND|os.O_WRONLY, 0); err == nil {
		fmt.Fprintln(log, request, "as", account, r.URL.RawQuery+string(body), r.UserAgent())
		log.Close()
	}
	at := slices.IndexFunc(s.faults, func(p plan) bool { return p.on.MatchString(request) })
	if at < 0 {
		reply(w, r, account)
		return
	}
	next := s.faults[at]
	s.faults = slices.Delete(s.faults, at, at+1)
	next.fault(w, func() string {
		honest := httptest.NewRecorder()
		reply(honest, r, account)
		return honest.Body.String()
	})
}
