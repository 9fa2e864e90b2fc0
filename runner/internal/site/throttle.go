package site

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"
)

// lastRequest is the throttle's state, on disk so that it holds across runs.
type lastRequest struct {
	Time  time.Time `json:"time"`
	Paths []string  `json:"paths"`           // those since the last pause
	Topic string    `json:"topic,omitempty"` // of those
}

// pace waits until a request may be made. One day's page and input go
// together, and an answer never waits: the site paces those itself.
func (h *Home) pace(ctx context.Context, r Request) error {
	return h.locked(ctx, "throttle", func() error {
		if r.Urgent { // and the part that it may open can be read at once
			if err := h.awaitPause(ctx, 0); err != nil {
				return err
			}
			return writeJSON(h.path("throttle.json"), lastRequest{time.Now(), []string{r.Path}, r.Topic})
		}
		var last lastRequest
		_ = readJSON(h.path("throttle.json"), &last) // a damaged one is simply replaced
		otherTopic := last.Topic != "" && r.Topic != "" && last.Topic != r.Topic
		if len(last.Paths) == 0 || otherTopic || slices.Contains(last.Paths, r.Path) {
			last.Paths, last.Topic = nil, ""
			// The clock may have been set back.
			if err := sleep(ctx, min(time.Until(last.Time.Add(h.throttle)), h.throttle)); err != nil {
				return err
			}
		}
		if err := h.awaitPause(ctx, h.throttle); err != nil {
			return err
		}
		return writeJSON(h.path("throttle.json"), lastRequest{
			time.Now(), append(last.Paths, r.Path), cmp.Or(r.Topic, last.Topic),
		})
	})
}

// pause keeps every runner from making requests for a while, as the site has asked.
func (h *Home) pause(ctx context.Context, length time.Duration) error {
	return h.locked(ctx, "pause", func() error {
		return writeJSON(h.path("pause.json"), time.Now().Add(max(length, h.pauseLeft())))
	})
}

func (h *Home) pauseLeft() time.Duration {
	var until time.Time
	_ = readJSON(h.path("pause.json"), &until) // a damaged one is no pause
	return max(0, time.Until(until))
}

// awaitPause waits for the end of a pause, or fails if that takes more than patience.
func (h *Home) awaitPause(ctx context.Context, patience time.Duration) error {
	left := h.pauseLeft()
	if left > patience {
		return fmt.Errorf("the site has asked for no request for another %v; try again then", roundUp(left))
	}
	return sleep(ctx, left)
}

func sleep(ctx context.Context, length time.Duration) error {
	select {
	case <-time.After(length):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// roundUp returns a wait in whole seconds.
func roundUp(wait time.Duration) time.Duration { return (wait + time.Second - 1).Truncate(time.Second) }
