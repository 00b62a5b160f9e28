package sound

import (
	"math"
	"math/rand/v2"
)

// clip is a finished cue, in 16-bit samples.
type clip []int16

func (k track) toClip() clip {
	out := make(clip, len(k))
	for i, x := range k {
		out[i] = int16(x * math.MaxInt16)
	}
	return out
}

// speedSpreads give the fraction by which a cue's speed may differ from one playing to the next.
var speedSpreads = [cueCount]float64{
	Dice: .08, Step: .12, Shot: .09, Shotgun: .06, Twang: .06, Swing: .15, Chainsaw: .07, Thud: .14, Blast: .1, Moan: .26, Splinter: .14,
}

// variants are versions of a cue at different speeds, so that a volley or a horde
// does not sound repetitive.
type variants struct {
	clips []clip
	last  int
}

func (c Cue) variants() (v variants) {
	k := c.synthesise()
	v.clips = []clip{k.toClip()}
	if spread := speedSpreads[c]; spread > 0 {
		for _, by := range []float64{-1, -.5, .5, 1} {
			v.clips = append(v.clips, k.atSpeed(1+by*spread).toClip())
		}
	}
	return v
}

// next returns any variant but the last one played.
func (v *variants) next() clip {
	if n := len(v.clips); n > 1 {
		v.last = (v.last + 1 + rand.N(n-1)) % n
	}
	return v.clips[v.last]
}
