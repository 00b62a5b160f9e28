package prefabs

import (
	"unicode/utf8"

	"deadair/maps"
	"deadair/maps/plane"
	"deadair/physics"
)

// sizes are the usual length and breadth of props and decor, in inches.
var sizes = map[maps.Style][2]float64{
	"car": {3.8, 1.7}, "police-car": {3.8, 1.7}, "pickup": {4, 1.7}, "ambulance": {4.4, 1.9}, "truck": {6, 2.2}, "bus": {8, 2.1},
	"tractor": {2.8, 1.8}, "helicopter": {7, 2.4}, "cart": {2.8, 1.5}, "boat": {3.4, 1.4},
	"gas-pump": {1, 0.6}, "gravestone": {1, 0.36}, "plinth": {1.6, 1.6}, "sign": {2.4, 0.7}, "cask": {1.4, 0.7}, "hay": {2.4, 1.4}, "skip": {2, 1.1},
	"shelves": {3, 0.8}, "counter": {2.8, 0.8}, "bed": {2, 1.2}, "cot": {2, 1}, "table": {1.8, 1.1},
	"chair": {0.54, 0.5}, "sofa": {1.9, 0.8}, "bench": {1.8, 0.5}, "desk": {1.7, 0.85}, "stove": {1, 0.7}, "plant": {0.9, 0.9}, "coffin": {1.9, 0.8},
	"rug": {3, 2}, "straw": {3, 2}, "litter": {3, 2}, "helipad": {7, 7}, "label": {3, 0.8},
	"van": {4.2, 1.9}, "sedan": {3.8, 1.7}, "wreck": {3.6, 1.6}, "locomotive": {9, 2.4}, "boxcar": {6, 2.4},
	"camera": {1.2, 0.9}, "console": {2.6, 0.8}, "mast": {2, 2}, "screen": {14, 2}, "bleachers": {8, 2.2},
	"lamp": {0.9, 0.8}, "cables": {4, 0.8}, "speaker": {0.6, 0.4}, "tyres": {1.8, 1.2}, "sail": {4, 1.2},
	"crane": {7, 2.6}, "tent": {4, 2.8}, "rope": {1, 1}, "lifebelt": {0.7, 0.7},
}

// outline returns the usual shape of a prop or of decor.
func outline(kind physics.Kind, style maps.Style) []physics.Point {
	size, known := sizes[style]
	switch {
	case style == "fountain":
		return plane.Ring(physics.Point{}, physics.Inches(1.5), 12)
	case style == "barrel", style == "tree":
		return plane.Ring(physics.Point{}, 375, 8)
	case style == "shelves" && kind == physics.Decor:
		return Oblong(2, 0.45) // a bookcase
	case known:
		return Oblong(size[0], size[1])
	}
	return Oblong(1, 1)
}

// Prop returns a prop at the size that suits its style.
func Prop(style maps.Style) maps.Terrain {
	return maps.NewTerrain(physics.Prop, style, outline(physics.Prop, style)...)
}

// Decor returns decor at the size that suits its style.
func Decor(style maps.Style) maps.Terrain {
	return maps.NewTerrain(physics.Decor, style, outline(physics.Decor, style)...)
}

// Label returns a label that is long enough for its text, or has room for more lines if that is very long.
func Label(text string) maps.Terrain {
	const perLetter, mostLetters, lineHeight = 0.45, 30, 0.8
	label := Decor("label")
	label.Text = text
	letters := utf8.RuneCountInString(label.Wording())
	label.Points = Oblong(1+perLetter*float64(min(letters, mostLetters)), lineHeight*float64(1+(letters-1)/mostLetters))
	return label
}

// Vehicles lists the props that have wheels or rotors.
func Vehicles() []maps.Style {
	return []maps.Style{"truck", "pickup", "van", "bus", "car", "sedan", "wreck", "police-car", "ambulance", "tractor", "helicopter", "locomotive", "boxcar", "crane"}
}

// Fixtures lists the props that stand in shops, wards and yards.
func Fixtures() []maps.Style {
	return []maps.Style{"shelves", "counter", "table", "bed", "cot", "sign", "skip", "hay", "camera", "console", "mast", "screen", "bleachers", "tent"}
}
