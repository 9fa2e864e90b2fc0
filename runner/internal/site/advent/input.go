package advent

import (
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/text"
)

// checkInput says why a reply with status 200 is not a whole input, if it is not.
func checkInput(body, contentType string) error {
	content := strings.TrimSpace(text.Clean(body))
	start := strings.ToLower(content[:min(len(content), 200)])
	notInput := func(what string) error {
		return fmt.Errorf("the site sent %s, which is not an input; try again in a minute", what)
	}
	switch {
	case strings.HasPrefix(start, "puzzle inputs differ by user") || strings.Contains(content, logInLink):
		return errLoggedOut
	case strings.HasPrefix(start, "please don't repeatedly request"):
		return errLocked
	case content == "":
		return notInput("an empty reply")
	case text.Check(body) != nil:
		return notInput("binary data")
	case isMarkup(content):
		return notInput("a web page")
	case strings.Contains(contentType, "json") || isJSONError(content) || isComplaint(content):
		return notInput("an error message")
	case !strings.HasSuffix(body, "\n"):
		return errors.New("the reply broke off, since the site's inputs end in a newline; try again in a minute")
	}
	return nil
}

// isMarkup reports whether text is HTML or XML. A first "<" does not tell:
// some inputs are arrows, brackets or vectors such as <x=1, y=2>.
func isMarkup(content string) bool {
	sniffed := http.DetectContentType([]byte(content))
	return strings.HasPrefix(sniffed, "text/html") || strings.HasPrefix(sniffed, "text/xml") ||
		regexp.MustCompile(`(?is)\A<.*</[a-z][\w:]*>|\A<(!doctype|meta|link|img)\s|<html[\s>]|</(html|head|title|`+
			`body|div|p|h[1-6]|a|b|pre|form|script|center)>`).MatchString(content)
}

// isJSONError reports whether text starts as JSON, and has a field that reports of failure have.
// Other JSON may be an input.
func isJSONError(content string) bool {
	return strings.ContainsAny(content[:1], "{[") &&
		regexp.MustCompile(`(?i)"(err\w*|message|msg|details?|status\w*|code|title|reason|fault|success|`+
			`ok)"\s*:`).MatchString(content)
}

// isComplaint reports whether text is a few words of failure, like a proxy's
// "502 Bad Gateway". A long input may hold any word, but a short one holds none of these.
func isComplaint(content string) bool {
	const longest = 300 // in bytes
	phrases := []string{
		"error", "unavailable", "timeout", "timed out", "try again", "maintenance", "rate limit(ed)?", "access denied",
		"(log|sign) in",
	}
	for status := http.StatusBadRequest; status <= http.StatusNetworkAuthenticationRequired; status++ {
		switch name := regexp.QuoteMeta(http.StatusText(status)); {
		case strings.Contains(name, " "):
			phrases = append(phrases, name)
		case name != "": // a lone word, such as "Locked", tells only with its number or with nothing
			phrases = append(phrases, fmt.Sprintf(`%d\W+%s|\A%[2]s\W*\z`, status, name))
		}
	}
	return len(content) <= longest &&
		regexp.MustCompile(`(?i)\b(`+strings.Join(phrases, "|")+`)(\b|\z)`).MatchString(content)
}
