package browser

import (
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
)

func TestEachBrowserTypesFollowsAndGoesBack(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `<!DOCTYPE html><meta name="viewport" content="width=device-width"><textarea></textarea><a href="/next">next</a>`)
	}))
	defer server.Close()
	Each(t, func(b Tab) {
		b.Open(server.URL + "/first")
		b.Resize(360, 640)
		b.Click("textarea")
		b.Type("a\nb")
		b.Expect("document.querySelector('textarea').value", "a\nb")
		b.Follow("a")
		b.Reload()
		b.Expect("location.pathname", "/next")
		b.Back()
		b.Expect("location.pathname", "/first")
		if png := b.Screenshot(true); string(png[1:4]) != "PNG" {
			b.Errorf("a screenshot starts %q", png[:4])
		}
	})
}
