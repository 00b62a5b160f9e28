package sound

import (
	"math"
	"slices"
	"testing"
)

func TestCuesAreShortAudibleAndClean(t *testing.T) {
	for c := range cueCount {
		k := c.synthesise()
		if seconds := float64(len(k)) / sampleRate; seconds < .03 || seconds > 2 {
			t.Errorf("cue %d lasts %.2f s", c, seconds)
		}
		var sum, power float64
		for _, x := range k {
			sum, power = sum+x, power+x*x
		}
		if peak := k.peak(); math.IsNaN(peak) || peak > .85 {
			t.Errorf("cue %d peaks at %.2f", c, peak)
		}
		if level := math.Sqrt(power / float64(len(k))); level < .015 || level > .3 {
			t.Errorf("cue %d has level %.3f", c, level)
		}
		if offset := sum / float64(len(k)); math.Abs(offset) > .005 {
			t.Errorf("cue %d has offset %.3f", c, offset)
		}
		for _, x := range slices.Concat(k[:3], k[len(k)-20:]) {
			if math.Abs(x) > .01 {
				t.Errorf("cue %d would click: a sample at its end is %.3f", c, x)
			}
		}
	}
}

func TestCuesDiffer(t *testing.T) {
	var tracks []track
	for c := range cueCount {
		k := c.synthesise()
		for other, o := range tracks {
			var ko, kk, oo float64
			for i := range min(len(k), len(o)) {
				ko, kk, oo = ko+k[i]*o[i], kk+k[i]*k[i], oo+o[i]*o[i]
			}
			if alike := math.Abs(ko) / math.Sqrt(kk*oo); alike > .7 {
				t.Errorf("cues %d and %d have correlation %.2f", other, c, alike)
			}
		}
		tracks = append(tracks, k)
	}
}

func TestARepeatedCueIsNeverTheSameTwiceRunning(t *testing.T) {
	for _, c := range []Cue{Shot, Moan} {
		all := c.variants()
		last := all.next()
		for range 50 {
			next := all.next()
			if slices.Equal(next, last) {
				t.Fatalf("cue %d repeated a take", c)
			}
			last = next
		}
	}
}

// loudnesses gives how loud each variant of a cue is on a laptop, over so many seconds.
func loudnesses(c Cue, seconds float64) (all []float64) {
	for _, variant := range c.variants().clips {
		k := make(track, len(variant))
		for i, x := range variant {
			k[i] = float64(x) / math.MaxInt16
		}
		all = append(all, k.onALaptop().loudness(seconds))
	}
	return all
}

func TestABlowIsLouderThanItsSwingOnALaptop(t *testing.T) {
	for _, pair := range []struct {
		blow, swing Cue
		decibels    float64
	}{{Thud, Swing, 4}, {Splinter, Swing, 3}, {Thud, Chainsaw, 1}, {Thud, Moan, 1}, {Splinter, Chainsaw, 0}, {Splinter, Moan, 0}} {
		for _, seconds := range []float64{.05, .2} {
			by := slices.Min(loudnesses(pair.blow, seconds)) - slices.Max(loudnesses(pair.swing, seconds))
			if by < pair.decibels {
				t.Errorf("over %v s cue %d is %.1f dB over cue %d, want %v", seconds, pair.blow, by, pair.swing, pair.decibels)
			}
		}
	}
}

func TestOscillatorsDoNotAlias(t *testing.T) {
	const high, low pitch = 82, 51 // the top of the melody, and of the bass
	for name, note := range map[string]struct {
		samples track
		pitch   pitch
	}{
		"the lead":        {lead(high, high, .4), high},
		"a pluck":         {pluck(high), high},
		"the violins":     {violins(high-12, .4), high - 12},
		"the bass":        {bass(low), low},
		"a bare saw":      {record(.4, saw(steady(high.hertz()))), high},
		"a distorted saw": {record(.4, saw(steady(low.hertz())).bandPass(steady(1400), 1.2).distorted(7)), low},
	} {
		if got := note.samples[:sampleRate/3].inharmonic(note.pitch.hertz()); got > -60 {
			t.Errorf("%s has %.0f dB between its harmonics", name, got)
		}
	}
}
