package verdict

// Action is what accepting did about one golden.
type Action string

// The actions.
const (
	Recorded  Action = "recorded"  // there was none
	Replaced  Action = "replaced"  // it differed
	Unchanged Action = "unchanged" // it was the same, or is private
	Kept      Action = "kept"      // it differs, and replacing was not allowed
	Withheld  Action = "withheld"  // there is none, but the case is private and was not named
	Refused   Action = "refused"   // the answer quotes a private input
	NoAnswer  Action = "no answer" // the solver failed or was skipped
)

// Change is the fate of one golden.
type Change struct {
	Part, Case string
	Action     Action
	Old, New   string
	Public     bool    // the case is known not to be private; otherwise only its owner may read Old and New
	Result     *Result // of the run, if there was one
}

// Fails reports whether the golden should have been settled, and was not.
func (c Change) Fails() bool {
	return c.Action == Kept || c.Action == Refused || c.Action == NoAnswer && c.Result.Status.Fails()
}
