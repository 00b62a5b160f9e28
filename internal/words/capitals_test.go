package words

import "testing"

func TestAFirstLetterIsChangedWhole(t *testing.T) {
	for _, c := range [][2]string{
		{Label("église-door"), "Église door"},
		{Label(""), ""},
		{Sentence("\"x\" is unknown."), "\"x\" is unknown."},
		{Sentence("дверь is locked"), "Дверь is locked."},
		{Uncapitalised("Öl"), "öl"},
		{Capitalised("门"), "门"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
