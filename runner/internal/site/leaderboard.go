package site

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"example.com/puzzlerunner/runner/internal/model/catalog"
)

// Member is a row of a private leaderboard, and a line of `runner stars --json`.
type Member struct {
	Rank  int    `json:"rank"`
	ID    int64  `json:"id"`
	Name  string `json:"name"`
	Score int    `json:"score"`
	Stars int    `json:"stars"`
	Days  []int  `json:"days"` // the stars of each day, from the first
}

// ParseLeaderboard reads a year's private leaderboard, best first.
func ParseLeaderboard(body string, year int) ([]Member, error) {
	var board struct {
		Members map[string]struct {
			Name     string
			Stars    int
			Score    int                                   `json:"local_score"`
			Finished map[string]map[string]json.RawMessage `json:"completion_day_level"`
		}
	}
	if err := json.Unmarshal([]byte(body), &board); err != nil || board.Members == nil {
		return nil, errors.New("the site sent something that is not a leaderboard; check the number, and that `runner login` has a fresh cookie")
	}
	var members []Member
	for key, m := range board.Members {
		id, _ := strconv.ParseInt(key, 10, 64) // it only names those without a name
		member := Member{ID: id, Name: cmp.Or(m.Name, fmt.Sprintf("(anonymous #%d)", id)), Score: m.Score, Stars: m.Stars}
		for day := range catalog.DaysIn(year) {
			member.Days = append(member.Days, min(len(m.Finished[strconv.Itoa(day+1)]), 2))
		}
		members = append(members, member)
	}
	slices.SortFunc(members, func(a, b Member) int {
		return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(b.Stars, a.Stars), cmp.Compare(a.ID, b.ID))
	})
	for i := range members {
		if members[i].Rank = i + 1; i > 0 && members[i].Score == members[i-1].Score {
			members[i].Rank = members[i-1].Rank
		}
	}
	return members, nil
}
