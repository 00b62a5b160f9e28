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
		if peak := max(slices.Max(k), -slices.Min(k)); math.IsNaN(peak) || peak > .85 {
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

func TestSamplesAreEncodedForBothEars(t *testing.T) {
	want := []byte{0xff, 0x7f, 0xff, 0x7f, 0x01, 0x80, 0x01, 0x80}
	if got := stereo(track{1, -1}); !slices.Equal(got, want) {
		t.Errorf("got % x, want % x", got, want)
	}
}
