package tiled

import (
	"strconv"
	"strings"
)

// tint is a colour's red, green, blue and alpha from 0 to 1, premultiplied.
type tint [4]float64

var untinted = tint{1, 1, 1, 1}

// colour reads "#RRGGBB" or "#AARRGGBB", and returns the usual one for anything else.
func colour(text string, usual tint) tint {
	text = strings.TrimPrefix(text, "#")
	if len(text) == 6 {
		text = "ff" + text
	}
	v, err := strconv.ParseUint(text, 16, 32)
	if err != nil || len(text) != 8 {
		return usual
	}
	part := func(shift int) float64 { return float64(v>>shift&0xff) / 0xff }
	return tint{part(16), part(8), part(0), 1}.faded(part(24))
}

func (t tint) times(u tint) tint {
	return tint{t[0] * u[0], t[1] * u[1], t[2] * u[2], t[3] * u[3]}
}

func (t tint) faded(opacity float64) tint {
	k := max(0, min(opacity, 1))
	return t.times(tint{k, k, k, k})
}

func (t tint) pixel() (p [4]uint8) {
	for i, v := range t {
		p[i] = uint8(v*0xff + .5)
	}
	return p
}
