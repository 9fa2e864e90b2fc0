// Package everybodycodes is the site Everybody Codes.
package everybodycodes

import (
	"errors"
	"strings"
	"unicode"

	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/site"
)

// assetsAddress is the setting for where the encrypted inputs and descriptions are.
const assetsAddress = "ASSETS_URL"

// Site is Everybody Codes.
var Site = &site.Site{
	Calendar: event.EverybodyCodes,
	Addresses: map[string]string{
		site.MainAddress: "https://api.everybody.codes", assetsAddress: "https://everybody.codes/assets",
	},
	Cookie:      "everybody-codes",
	CookieHelp:  "copy the token from your profile page",
	CheckCookie: checkToken,
	Connect:     func(t *site.Transport) site.Client { return &client{Transport: t} },
	ParsePage:   parsePage,
	PageExt:     ".json",
}

// parts is how many parts a quest has.
const parts = 3

// checkToken assumes no shape. It refuses only what a header could not carry as one cookie.
func checkToken(token string) error {
	if token == "" || strings.Contains(token, ";") || strings.ContainsFunc(token, unicode.IsControl) {
		return errors.New("that is not a token, which is one line without a semicolon; " +
			"copy it from your profile page on the site")
	}
	return nil
}
