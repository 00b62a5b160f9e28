package kit

import (
	"strings"
	"testing"

	"deadair/maps"
	"deadair/render/paint/kit/internal/pdf"
)

func TestTheMapCarriesSignsAndLabelsButNoFurniture(t *testing.T) {
	e := must(maps.Parse("town.toml", []byte(`format = 2
table = { width = 24, depth = 24 }
terrain = [
  { kind = "building", style = "shop", text = "Pruitt's (est. 1951)", points = [[2, 2], [12, 2], [12, 9], [2, 9]] },
  { kind = "decor", style = "label", text = "Main Street", points = [[14, 12], [20, 12], [20, 13], [14, 13]] },
  { kind = "decor", style = "label", text = " ", points = [[14, 16], [20, 16], [20, 17], [14, 17]] },
  { kind = "decor", style = "sofa", points = [[3, 3], [5, 3], [5, 4], [3, 4]] },
]`))).Episode
	var pages []pdf.Drawing
	for _, page := range must(newKit(nil, e, Options{Paper: A4})).pages() {
		pages = append(pages, page.Drawing)
	}
	got := wording(pages)
	for text, want := range map[string]bool{"Pruitt's (est. 1951)": true, "Main Street": true, "Decor": false, "Sofa": false, "more": false} {
		if strings.Contains(got, text) != want {
			t.Errorf("%q should be printed: %v, in %s", text, want, got)
		}
	}
}
