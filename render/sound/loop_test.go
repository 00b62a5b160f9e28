package sound

import (
	"math"
	"slices"
	"testing"
)

// level is the root mean square of the left ear, from 0 to 1.
func level(samples []stereoSample) float64 {
	power := 0.0
	for _, f := range samples {
		power += float64(f[0]) * float64(f[0])
	}
	return math.Sqrt(power/float64(len(samples))) / math.MaxInt16
}

func TestLoopsAreCleanAndHaveNoSeam(t *testing.T) {
	var levels [loopCount]float64
	first := Theme
	if testing.Short() {
		first = Day // the last, and the quickest to compose
	}
	for l := first; l < loopCount; l++ {
		samples := compositions[l]()
		n := len(samples)
		levels[l] = level(samples)
		for ear := range 2 {
			at := func(i int) float64 { return float64(samples[(i+n)%n][ear]) / math.MaxInt16 }
			// A click is a sample that the two before it did not lead up to.
			jolt := func(i int) float64 { return math.Abs(at(i) - 2*at(i-1) + at(i-2)) }
			var peak, sum, usual float64
			for i := range n {
				peak, sum = max(peak, math.Abs(at(i))), sum+at(i)
			}
			for i := range sampleRate / 20 {
				usual = max(usual, jolt(-1-i))
			}
			if peak > .51 || math.Abs(sum)/float64(n) > .002 {
				t.Errorf("loop %d peaks at %.2f, with offset %.4f", l, peak, sum/float64(n))
			}
			if jolt(0) > usual {
				t.Errorf("loop %d jolts by %.4f at its seam, and by at most %.4f just before", l, jolt(0), usual)
			}
		}
		for part := range slices.Chunk(samples, sampleRate/2) {
			if got := level(part); got < levels[l]/4 {
				t.Errorf("loop %d drops to %.4f from its usual %.4f", l, got, levels[l])
			}
		}
	}
	if testing.Short() {
		return // there are no other levels to compare
	}
	if levels[Theme] < 2*levels[Night] || levels[Night] < 1.5*levels[Day] || levels[Day] < .004 {
		t.Errorf("the levels are %.3f, want the theme over the night over the day", levels)
	}
}

func TestTheMelodyKeepsTimeWithTheChords(t *testing.T) {
	for i, line := range melody {
		quavers := 0.0
		for _, n := range line {
			quavers += n.quavers
		}
		if quavers != 14 {
			t.Errorf("line %d has %v quavers, not two bars", i, quavers)
		}
	}
}

func BenchmarkTheme(b *testing.B) {
	for b.Loop() {
		theme()
	}
}
