package sound

import (
	"math"
	"math/rand/v2"
)

// sampleRate is in samples a second.
const sampleRate = 44100

// signal gives a sound's level at a time in seconds. Most have state, and must
// be asked for each sample once, in order.
type signal func(t float64) float64

func steady(x float64) signal { return func(float64) float64 { return x } }

// glide runs from one value towards another, most of the way in the given time.
func glide(from, to, seconds float64) signal {
	return func(t float64) float64 { return to + (from-to)*math.Exp(-3*t/seconds) }
}

// oscillator repeats a wave, which is given its phase from 0 to 1, and how far that moves in a sample.
func oscillator(hertz signal, wave func(phase, step float64) float64) signal {
	phase := 0.0
	return func(t float64) float64 {
		step := hertz(t) / sampleRate
		_, phase = math.Modf(phase + step)
		return wave(phase, step)
	}
}

func sine(hertz signal) signal {
	return oscillator(hertz, func(phase, _ float64) float64 { return math.Sin(2 * math.Pi * phase) })
}

// saw rises and drops. The drop is spread over four samples, since a sharp one has harmonics
// past half the sample rate, which would alias.
func saw(hertz signal) signal {
	return oscillator(hertz, func(phase, step float64) float64 {
		return 2*(phase+polyBLEP(phase/step)-polyBLEP((1-phase)/step)) - 1
	})
}

// polyBLEP is how far a step of 1, smoothed by a cubic B-spline, is from a sharp one, so many samples from it.
func polyBLEP(samples float64) float64 {
	outer, inner := max(0, 2-samples), max(0, 1-samples)
	return (outer*outer*outer*outer - 4*inner*inner*inner*inner) / 24
}

func noise(seed uint64) signal {
	r := rand.New(rand.NewPCG(seed, 1))
	return func(float64) float64 { return 2*r.Float64() - 1 }
}

// filter is a state-variable filter; q is how much it rings.
func (s signal) filter(hertz signal, q float64) func(t float64) (low, band float64) {
	var s1, s2 float64
	return func(t float64) (low, band float64) {
		g := math.Tan(math.Pi * hertz(t) / sampleRate)
		band = (s1 + g*(s(t)-s2)) / (1 + g*(g+1/q))
		low = s2 + g*band
		s1, s2 = 2*band-s1, 2*low-s2
		return low, band / q
	}
}

// lowPass keeps what is lower than a frequency.
func (s signal) lowPass(hertz signal) signal {
	f := s.filter(hertz, .7)
	return func(t float64) float64 { low, _ := f(t); return low }
}

// bandPass keeps what is near a frequency.
func (s signal) bandPass(hertz signal, q float64) signal {
	f := s.filter(hertz, q)
	return func(t float64) float64 { _, band := f(t); return band }
}

// decaying starts at once and dies away, to a twentieth in the given time.
func (s signal) decaying(seconds float64) signal {
	return func(t float64) float64 { return s(t) * min(1, t*2000) * math.Exp(-3*t/seconds) }
}

// swelling rises and falls over the given time.
func (s signal) swelling(seconds float64) signal {
	return func(t float64) float64 { return s(t) * math.Pow(math.Sin(math.Pi*min(t/seconds, 1)), 2) }
}

// wavering varies by a share of itself, the given times a second.
func (s signal) wavering(hertz, share float64) signal {
	return func(t float64) float64 { return s(t) * (1 + share*math.Sin(2*math.Pi*hertz*t)) }
}

// distorted is distorted, as by an overloaded microphone.
func (s signal) distorted(gain float64) signal {
	return func(t float64) float64 { return math.Tanh(gain * s(t)) }
}

// track is a cue's samples, from -1 to 1.
type track []float64

// add mixes in a signal from the given time to the end.
func (k track) add(start, gain float64, s signal) {
	first := int(start * sampleRate)
	for i := first; i < len(k); i++ {
		k[i] += gain * s(float64(i-first)/sampleRate)
	}
}

// echo repeats the track after a delay, ever quieter.
func (k track) echo(delay, gain float64) {
	lag := int(delay * sampleRate)
	for i := lag; i < len(k); i++ {
		k[i] += gain * k[i-lag]
	}
}

// normalise removes any offset, fades both ends so that they do not click, and
// scales the track to the given peak.
func (k track) normalise(peak float64) {
	offset, loudest := 0.0, 0.0
	for i, x := range k {
		offset += (x - offset) * .003
		k[i] = (x - offset) * min(1, float64(i)/(.001*sampleRate), float64(len(k)-1-i)/(.15*float64(len(k))))
		loudest = max(loudest, math.Abs(k[i]))
	}
	for i := range k {
		k[i] *= peak / loudest
	}
}
