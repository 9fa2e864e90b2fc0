package site

import (
	"net/http"
	"testing"
	"time"
)

func TestRetryAfterIsSecondsOrADate(t *testing.T) {
	now := time.Date(2023, time.December, 5, 5, 0, 0, 0, time.UTC)
	at := func(d time.Duration) string { return now.Add(d).Format(http.TimeFormat) }
	for _, c := range []struct {
		value, date string
		want        time.Duration
	}{
		{"", "", 0},
		{"soon", "", 0},
		{"-5", "", 0},
		{"90", "", 90 * time.Second},
		{"99999999999999999999", "", LongestPause},
		{at(time.Minute), "", time.Minute},
		{at(-time.Minute), "", 0},
		{at(-time.Minute), at(-time.Hour), 59 * time.Minute},
	} {
		if got := retryAfter(http.Header{"Retry-After": {c.value}, "Date": {c.date}}, now); got != c.want {
			t.Errorf("%+v gives %v", c, got)
		}
	}
}
