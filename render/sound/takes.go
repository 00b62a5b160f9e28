package sound

import "math/rand/v2"

// spreads say by what share a cue's speed may differ from one playing to the next.
var spreads = [cues]float64{
	Dice: .08, Step: .12, Shot: .09, Shotgun: .06, Twang: .06, Swing: .15, Chainsaw: .07, Thud: .14, Blast: .1, Moan: .26, Splinter: .14,
}

// takes are the versions of a cue, encoded, so that a volley or a horde is not
// one sound over and over.
type takes struct {
	clips [][]byte
	last  int
}

func (c Cue) takes() (t takes) {
	k := c.synthesise()
	t.clips = [][]byte{stereo(k)}
	if spread := spreads[c]; spread > 0 {
		for _, by := range []float64{-1, -.5, .5, 1} {
			t.clips = append(t.clips, stereo(k.played(1+by*spread)))
		}
	}
	return t
}

// next returns any take but the last one.
func (t *takes) next() []byte {
	if n := len(t.clips); n > 1 {
		t.last = (t.last + 1 + rand.N(n-1)) % n
	}
	return t.clips[t.last]
}
