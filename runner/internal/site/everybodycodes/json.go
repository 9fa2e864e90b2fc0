package everybodycodes

import (
	"encoding/json"
	"strconv"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/site"
)

// An object is a reply in JSON. Its fields are read one by one, since the site has sent one as a number here and a
// string there.
type object map[string]json.RawMessage

// parseObject returns nil for anything but a whole object.
func parseObject(body string) (o object) {
	if json.Unmarshal([]byte(body), &o) != nil {
		return nil
	}
	return o
}

// text returns a string or a number as it is written, and "" for anything else.
func (o object) text(field string) string {
	var s string
	if json.Unmarshal(o[field], &s) == nil {
		return s
	}
	var number json.Number
	_ = json.Unmarshal(o[field], &number) // or it stays empty
	return number.String()
}

// flag returns nil for a field that is neither true nor false.
func (o object) flag(field string) (flag *bool) {
	if json.Unmarshal(o[field], &flag) != nil {
		return nil
	}
	return flag
}

// series returns the fields that are numbered by part, up to the first that is missing.
func (o object) series(prefix string) (values []string) {
	for part := 1; part <= parts; part++ {
		value := o.text(prefix + strconv.Itoa(part))
		if strings.TrimSpace(value) == "" {
			break
		}
		values = append(values, value)
	}
	return values
}

// penalty returns how long the site takes no answer. The time left is preferred, since it needs no two clocks to agree.
func (o object) penalty() time.Duration {
	ms, err := strconv.ParseFloat(o.text("penaltyLeftMs"), 64)
	if err != nil {
		until, _ := strconv.ParseFloat(o.text("penaltyUntil"), 64) // none stated is long past
		ms = until - float64(time.Now().UnixMilli())
	}
	if ms > 0 {
		return time.Duration(min(ms, float64(site.LongestPause.Milliseconds()))) * time.Millisecond
	}
	return 0
}
