package sound

import (
	"math"
	"slices"
)

func decibels(powerRatio float64) float64 { return 10 * math.Log10(powerRatio) }

func (k track) peak() float64 { return max(slices.Max(k), -slices.Min(k)) }

// onALaptop returns what a small loudspeaker makes of a track: little under 250 Hz, by a fourth-order Butterworth filter.
func (k track) onALaptop() track {
	out := slices.Clone(k)
	for _, q := range []float64{.541, 1.307} {
		var x float64
		filter := signal(func(float64) float64 { return x }).filter(steady(250), q)
		for i := range out {
			x = out[i]
			low, band := filter(0)
			out[i] = x - low - band
		}
	}
	return out
}

// loudness is the power, in decibels, of the loudest stretch of so many seconds.
func (k track) loudness(seconds float64) float64 {
	n := int(seconds * sampleRate)
	var sum, most float64
	for i, x := range k {
		sum += x * x
		if i >= n {
			sum -= k[i-n] * k[i-n]
		}
		most = max(most, sum)
	}
	return decibels(most / float64(n))
}

// inharmonic is the share of a note's power, in decibels, that lies between its first ten harmonics.
// That is where aliasing puts it.
func (k track) inharmonic(hertz float64) float64 {
	windowed := make(track, len(k))
	total := 0.0
	for i, x := range k {
		windowed[i] = x * math.Pow(math.Sin(math.Pi*float64(i)/float64(len(k))), 4)
		total += windowed[i] * windowed[i]
	}
	between := 0.0
	for bin := range int(10 * hertz * float64(len(k)) / sampleRate) {
		at := float64(bin) * sampleRate / float64(len(k))
		if _, part := math.Modf(at / hertz); part > .2 && part < .8 {
			between += 2 * windowed.powerAt(at) / float64(len(k))
		}
	}
	return decibels(between / total)
}

// powerAt is one term of the power spectrum, by Goertzel's algorithm.
func (k track) powerAt(hertz float64) float64 {
	c := 2 * math.Cos(2*math.Pi*hertz/sampleRate)
	var a, b float64
	for _, x := range k {
		a, b = x+c*a-b, a
	}
	return a*a + b*b - c*a*b
}
