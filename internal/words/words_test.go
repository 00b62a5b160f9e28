package words

import "testing"

func TestCount(t *testing.T) {
	for want, got := range map[string]string{
		"0 models": Count(0, "model"), "1 model": Count(1, "model"), "2 successes": Count(2, "success"),
		"3 switches": Count(3, "switch"), "1 die": CountAs(1, "die", "dice"), "2 dice": CountAs(2, "die", "dice"),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
