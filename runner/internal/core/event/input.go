package event

import "fmt"

// Which of a day's parts share an input.

// InputOf returns which of the day's inputs a part has, counting from 1.
func (d Day) InputOf(part int) int { return d.Calendar().Input(part) }

// Inputs returns how many inputs the day has.
func (d Day) Inputs() int { return d.InputOf(d.Parts()) }

// SharesInput reports whether two parts have the same input.
func (d Day) SharesInput(a, b int) bool { return d.InputOf(a) == d.InputOf(b) }

// PartsSharing returns the parts that have a part's input, itself among them.
func (d Day) PartsSharing(part int) []int {
	return d.partsWhere(func(other int) bool { return d.SharesInput(part, other) })
}

// PartsApart returns the parts that have another input than a part does.
func (d Day) PartsApart(part int) []int {
	return d.partsWhere(func(other int) bool { return !d.SharesInput(part, other) })
}

// CaseParts returns the parts that the case of a part's input is limited to, or nil if it feeds all.
func (d Day) CaseParts(part int) []int {
	if len(d.PartsApart(part)) == 0 {
		return nil
	}
	return d.PartsSharing(part)
}

// Case returns the name of the case that holds an account's input for one of the day's parts.
func (d Day) Case(account string, part int) string {
	if len(d.PartsApart(part)) == 0 {
		return account
	}
	return fmt.Sprint(account, "-part", part)
}

func (d Day) partsWhere(wanted func(part int) bool) (parts []int) {
	for part := 1; part <= d.Parts(); part++ {
		if wanted(part) {
			parts = append(parts, part)
		}
	}
	return parts
}
