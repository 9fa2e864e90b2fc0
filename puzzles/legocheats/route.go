package legocheats

import (
	"encoding/json"
	"fmt"
	"strconv"

	"example.com/puzzlerunner/puzzles/legocheats/internal/tsp"
	"example.com/puzzlerunner/runner/puzzle"
)

// A route is the answer: an order for the codes of a task.
type route struct {
	task *task
	path tsp.Path
}

// A step is the entering of one code.
type step struct {
	Code        string `json:"code"`
	Description string `json:"description"`
	Clicks      int    `json:"clicks"`
	Moves       []int  `json:"moves"` // for each dial: up if positive, down if negative
}

// String returns the total of clicks.
func (r *route) String() string { return strconv.Itoa(r.path.Length) }

// Headline returns the total, and what is known of it.
func (r *route) Headline() puzzle.Headline {
	headline := puzzle.Headline{Text: grouped(r.path.Length) + " clicks", Meaning: "proven the fewest"}
	if r.path.Length == 1 {
		headline.Text = "1 click"
	}
	if !r.proven() {
		headline.Meaning = "not proven the fewest: no order takes under " + grouped(r.path.Bound)
		if r.task.method != best {
			headline.Meaning = "in the " + r.task.method + " order, " + headline.Meaning
		}
	}
	return headline
}

// grouped writes a count with commas between its thousands.
func grouped(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", grouped(n/1000), n%1000)
}

// MarshalJSON returns the steps, and what is known of their total.
func (r *route) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Route  []step `json:"route"`
		Proven bool   `json:"proven"`
		Bound  int    `json:"bound"`
	}{r.steps(), r.proven(), r.path.Bound})
}

func (r *route) proven() bool { return r.path.Bound == r.path.Length }

// start returns where the dials stand before the first step.
func (r *route) start() string { return r.task.alphabet.Spell(r.task.stops[0].Code) }

func (r *route) steps() []step {
	t, order := r.task, r.path.Order
	if !t.startIsCheat {
		order = order[1:]
	}
	steps, from := make([]step, len(order)), 0
	for i, to := range order {
		steps[i] = step{
			Code:        t.alphabet.Spell(t.stops[to].Code),
			Description: inert(t.stops[to].Description),
			Clicks:      t.clicks(from, to),
			Moves:       t.alphabet.Moves(t.stops[from].Code, t.stops[to].Code),
		}
		from = to
	}
	return steps
}
