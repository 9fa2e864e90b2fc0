package cli_test

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"
)

// fakeQuests stands in for Everybody Codes, with one quest of its own making: part 1 adds
// its numbers, part 2 multiplies its own, and part 3 joins its own with a comma, last first.
type fakeQuests struct {
	stars     map[string]int  // by account and quest
	penalty   int             // in milliseconds
	penalised map[string]bool // by account
}

// fakeOpenQuests is how far each event has come.
var fakeOpenQuests = map[string]int{"2024": 20, "2025": 2, "1": 3}

// questFor returns each part's input and answer. An account's seed is the first of its numbers.
func questFor(seed int) (inputs, answers []string) {
	inputs = []string{fmt.Sprint(seed, "\n20"), fmt.Sprint(4*seed, "\n5"), fmt.Sprint(seed+1, "\n9")}
	return inputs, []string{strconv.Itoa(seed + 20), strconv.Itoa(20 * seed), fmt.Sprint("9,", seed+1)}
}

// routes are repliers, by the patterns of [http.ServeMux].
type routes map[string]replier

func (all routes) reply(w http.ResponseWriter, r *http.Request, account string) {
	mux := http.NewServeMux()
	for pattern, reply := range all {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) { reply(w, r, account) })
	}
	mux.ServeHTTP(w, r)
}

type fields map[string]any

func (f fields) send(w http.ResponseWriter, status int) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(f)
}

func (q *fakeQuests) api() routes {
	return routes{
		"GET /user/me":                                         profile,
		"GET /event/{event}/quest/{quest}":                     q.state,
		"POST /event/{event}/quest/{quest}/part/{part}/answer": q.judge,
	}
}

func (q *fakeQuests) assets() routes {
	return routes{
		"GET /{event}/{quest}/input/{file}": func(w http.ResponseWriter, r *http.Request, _ string) {
			seed, _ := strconv.Atoi(strings.TrimSuffix(r.PathValue("file"), ".json"))
			inputs, _ := questFor(seed)
			encrypted(r, inputs).send(w, http.StatusOK)
		},
		"GET /{event}/{quest}/description.json": func(w http.ResponseWriter, r *http.Request, _ string) {
			asset := encrypted(r, fakeDescriptions)
			asset["title"] = encrypt("Ringing Bells", keyOf(r, 1))
			asset.send(w, http.StatusOK)
		},
		"/": func(w http.ResponseWriter, _ *http.Request, _ string) { fmt.Fprint(w, "<!doctype html><html></html>") },
	}
}

func profile(w http.ResponseWriter, r *http.Request, account string) {
	me := fields{"id": nil, "serverTime": time.Now().UnixMilli()}
	if numbers, known := fakeAccounts[account]; known {
		me["id"], me["seed"], me["name"] = 1000+numbers[1], numbers[0], "tester"
		me["sessionToken"], me["code"] = r.Header.Get("Cookie"), "the-profiles-secret"
	}
	me.send(w, http.StatusOK)
}

func questOf(r *http.Request) string { return r.PathValue("event") + "/" + r.PathValue("quest") }

func (q *fakeQuests) penaltyLeft(account string) int {
	if q.penalised[account] {
		return q.penalty
	}
	return 0
}

func (q *fakeQuests) state(w http.ResponseWriter, r *http.Request, account string) {
	if n, _ := strconv.Atoi(r.PathValue("quest")); n > fakeOpenQuests[r.PathValue("event")] {
		fields{"message": "not found"}.send(w, http.StatusNotFound)
		return
	}
	_, answers := questFor(fakeAccounts[account][0])
	state, stars := fields{"penaltyLeftMs": strconv.Itoa(q.penaltyLeft(account))}, q.stars[account+questOf(r)]
	for part := 1; part <= min(stars+1, len(answers)); part++ {
		if state[fmt.Sprint("key", part)] = keyOf(r, part); part <= stars {
			state[fmt.Sprint("answer", part)] = answers[part-1]
		}
	}
	state.send(w, http.StatusOK)
}

func (q *fakeQuests) judge(w http.ResponseWriter, r *http.Request, account string) {
	var sent struct{ Answer string }
	_, answers := questFor(fakeAccounts[account][0])
	part, _ := strconv.Atoi(r.PathValue("part"))
	switch stars := q.stars[account+questOf(r)]; {
	case json.NewDecoder(r.Body).Decode(&sent) != nil || r.Header.Get("Content-Type") != "application/json":
		fields{"message": "bad request"}.send(w, http.StatusBadRequest)
	case part > stars+1:
		fields{"message": "not open"}.send(w, http.StatusUnprocessableEntity)
	case part <= stars:
		fields{"message": "already solved"}.send(w, http.StatusConflict)
	case q.penaltyLeft(account) > 0:
		w.WriteHeader(http.StatusLocked)
	case sent.Answer == answers[stars]:
		q.stars[account+questOf(r)]++
		fields{
			"correct": true, "globalPlace": 77, "globalScore": 0, "localTime": 81000, "time": time.Now().UnixMilli(),
		}.send(w, http.StatusOK)
	default:
		q.penalised[account] = q.penalty > 0
		fields{
			"correct": false, "lengthCorrect": len(sent.Answer) == len(answers[stars]),
			"firstCorrect":  sent.Answer[0] == answers[stars][0],
			"penaltyLeftMs": q.penalty, "penaltyUntil": time.Now().UnixMilli() + int64(q.penalty),
		}.send(w, http.StatusOK)
	}
}

func keyOf(r *http.Request, part int) string {
	return fmt.Sprintf("%d~%s!the#key(of)a-part;0123456789", part, questOf(r))[:32]
}

// encrypted returns an asset that has a text for each part, open or not.
func encrypted(r *http.Request, texts []string) fields {
	asset := fields{}
	for i, text := range texts {
		asset[strconv.Itoa(i+1)] = encrypt(text, keyOf(r, i+1))
	}
	return asset
}

func encrypt(text, key string) string {
	block, _ := aes.NewCipher([]byte(key))
	padding := aes.BlockSize - len(text)%aes.BlockSize
	data := append([]byte(text), bytes.Repeat([]byte{byte(padding)}, padding)...)
	cipher.NewCBCEncrypter(block, []byte(key[:aes.BlockSize])).CryptBlocks(data, data)
	return hex.EncodeToString(data)
}

var fakeDescriptions = []string{
	"<p>Each line counts the <pre>o</pre> bells of a tower. Add them up.</p>\r\n" + fakeExample("2\r\n3", "5") + "<p>How many are there?</p>",
	"<p>Now multiply them.</p>\r\n" + fakeExample("4\r\n6", "24"),
	"<p>Now list them backwards.</p>\r\n" + fakeExample("1\r\n8", "8,1"),
}

func fakeExample(input, answer string) string {
	return "<div class=\"example\"><pre class=\"note\">\r\n" + input + "\r\n</pre><p>These give <pre><b>" + answer + "</b></pre>.</p></div>\r\n"
}
