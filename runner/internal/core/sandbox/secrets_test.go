package sandbox

import (
	"slices"
	"testing"
)

func TestInheritedSecretsAreWithheld(t *testing.T) {
	for _, test := range []struct {
		name, value string
		stays       bool
	}{
		{"GITHUB_TOKEN", "made-up", false},
		{"AWS_SECRET_ACCESS_KEY", "/made/up", false},
		{"ADVENT_OF_CODE_SESSION", "made-up", false},
		{"PGPASSWORD", "made-up", false},
		{"npm_config__auth", "made-up", false},
		{"WEATHER_APIKEY", "made-up", false},
		{"DATABASE_URL", "postgres://me:made-up@localhost/db", false},
		{"GOPROXY", "https://made-up@proxy.example", false},
		{"GOPROXY", "https://proxy.example/path@v1", true},
		{"PYTHONPATH", "lib", true},
		{"GIT_AUTHOR_NAME", "me", true},
		{"KEYBOARD_LAYOUT", "uk", true},
		{"TOKENIZER_HOME", t.TempDir(), true},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Setenv(test.name, test.value)
			setting := test.name + "=" + test.value
			if stays := slices.Contains(withoutSecrets([]string{setting}), setting); stays != test.stays {
				t.Errorf("%s stays: %v, want %v", setting, stays, test.stays)
			}
		})
	}
}

func TestWhatIsSetForACommandStays(t *testing.T) {
	t.Setenv("RUNNER_PARAM_KEY", "inherited")
	got := withoutSecrets([]string{"RUNNER_PARAM_KEY=inherited", "RUNNER_PARAM_KEY=given"})
	if want := []string{"RUNNER_PARAM_KEY=given"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
