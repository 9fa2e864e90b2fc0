package cli_test

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
)

// fakeAdvent stands in for Advent of Code, with one puzzle of its own making on
// every day: part 1 adds the numbers, and part 2 multiplies them.
type fakeAdvent struct {
	stars map[string]int // by account and day
}

func (s *fakeAdvent) reply(w http.ResponseWriter, r *http.Request, account string) {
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
		reply := s.judge(day, answers, r.FormValue("level"), r.FormValue("answer"))
		fmt.Fprintf(w, "<html><main><article><p>%s</p></article></main>", reply)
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

func (s *fakeAdvent) judge(day string, answers []int, level, answer string) string {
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
