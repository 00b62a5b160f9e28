package search

import "testing"

func TestAQueryFindsItsWordsWhateverTheirCaseAndAccents(t *testing.T) {
	for _, c := range []struct {
		typed, text string
		want        bool
	}{
		{" ", "Break Down", true},
		{"DOWN bre", "Break Down", true},
		{"break up", "Break Down", false},
		{"duong toc", "Đường cao tốc", true},
		{"forêt", "La fore\u0302t", true},
		{"strasse", "Die Straße", true},
		{"احمد", "أَحْمَد", true},
		{"公路", "高速公路", true},
		{"ガス", "カス", false},
	} {
		if got := For(c.typed).Finds(c.text); got != c.want {
			t.Errorf("%q is found in %q: %v, want %v", c.typed, c.text, got, c.want)
		}
	}
}
