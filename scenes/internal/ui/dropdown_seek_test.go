package ui

import "testing"

func TestTypingFindsAnyWordOfAnOption(t *testing.T) {
	options := []Button{{Label: "A turn comes"}, {Label: "Someone is hurt"}, {Label: "Someone is lost"}, {Label: "Emmett"}, {Label: "Earl"}, {Label: "Turn"}}
	for typed, want := range map[string]string{
		"lost": "Someone is lost", "ea": "Earl", "e": "Emmett", "ee": "Earl", "ss": "Someone is lost",
		"turn": "Turn", "hurtearl": "Earl", "z": "A turn comes",
	} {
		d := dropdown{options: options}
		for _, letter := range typed {
			d.seek(letter)
		}
		if got := options[d.highlighted].Label; got != want {
			t.Errorf("%q finds %q, want %q", typed, got, want)
		}
	}
}
