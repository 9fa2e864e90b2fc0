package legocheats

import (
	"encoding/json"
	"strconv"

	"example.com/puzzlerunner/puzzles/legocheats/internal/tsp"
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
