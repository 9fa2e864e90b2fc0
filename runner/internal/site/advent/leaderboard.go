package advent

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"

	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/site"
)

type leaderboards struct{}

func (leaderboards) Get(ctx context.Context, t *site.Transport, year int, id uint64, viewKey string) (string, error) {
	path := fmt.Sprintf("/%d/leaderboard/private/view/%d.json", year, id)
	request := site.Request{Path: path, Topic: path, Refusal: refusal}
	if viewKey != "" {
		request.Query = "?view_key=" + url.QueryEscape(viewKey)
	}
	response, err := t.Do(ctx, request)
	if errors.Is(err, site.ErrLoggedOut) || errors.Is(err, site.ErrLocked) {
		return "", site.Explain(site.ErrDoubtfulCookie, fmt.Sprintf("the site does not show leaderboard %d of %d; "+
			"check the number and that you have joined it, or else the cookie is dead", id, year))
	}
	return t.Redact(response.Body), err
}

func (leaderboards) Parse(body string, year int) ([]site.Member, error) {
	var board struct {
		Members map[string]struct {
			Name     string
			Stars    int
			Score    int                                   `json:"local_score"`
			Finished map[string]map[string]json.RawMessage `json:"completion_day_level"`
		}
	}
	if err := json.Unmarshal([]byte(body), &board); err != nil || board.Members == nil {
		return nil, errors.New("the site sent something that is not a leaderboard; " +
			"check the number, and that `runner login` has a fresh cookie")
	}
	var members []site.Member
	for key, m := range board.Members {
		id, _ := strconv.ParseInt(key, 10, 64) // it only names those without a name
		member := site.Member{
			ID: id, Name: cmp.Or(m.Name, fmt.Sprintf("(anonymous #%d)", id)), Score: m.Score, Stars: m.Stars,
		}
		for day := range event.Advent.Days(year) {
			member.Days = append(member.Days, min(len(m.Finished[strconv.Itoa(day+1)]), 2))
		}
		members = append(members, member)
	}
	slices.SortFunc(members, func(a, b site.Member) int {
		return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(b.Stars, a.Stars), cmp.Compare(a.ID, b.ID))
	})
	for i := range members {
		if members[i].Rank = i + 1; i > 0 && members[i].Score == members[i-1].Score {
			members[i].Rank = members[i-1].Rank
		}
	}
	return members, nil
}
