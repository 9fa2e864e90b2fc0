package site

import "time"

// Verdict is what the site made of an answer. The values are stored.
type Verdict string

// The verdicts.
const (
	Right      Verdict = "right"
	Wrong      Verdict = "wrong"
	TooHigh    Verdict = "too high"
	TooLow     Verdict = "too low"
	TooSoon    Verdict = "too soon"    // not judged
	WrongLevel Verdict = "wrong level" // not judged: solved already, or still locked
	Finished   Verdict = "finished"    // not judged: the last star, which takes no answer
	Unknown    Verdict = "unknown"     // no reply came, or none that could be read
)

// IsWrong reports whether the answer was judged, and is wrong.
func (v Verdict) IsWrong() bool { return v == Wrong || v == TooHigh || v == TooLow }

// Reply is the site's reply to an answer.
type Reply struct {
	Verdict Verdict
	Wait    time.Duration // before another answer is taken
	Text    string
	Hints   Hints

	SomeoneElses bool // it is wrong, but right for another input
}

// Hints is what a site tells of a wrong answer. Each is nil unless it was told. They are stored.
type Hints struct {
	Length *bool `json:"length,omitempty"` // it has the right number of characters
	First  *bool `json:"first,omitempty"`  // its first character is right
}
