package sound

import "math"

// tail is how long, in seconds, a loop's last sounds may ring on past its end.
const tail = 8

// stereoTrack is a loop being composed, left and right. Whatever rings on past the end is
// mixed into the beginning, so that it loops without a seam.
type stereoTrack [2]track

func newStereoTrack(seconds float64) stereoTrack {
	n := int(math.Round((seconds + tail) * sampleRate))
	return stereoTrack{make(track, n), make(track, n)}
}

// record returns so many seconds of a signal, which ends without a click.
func record(seconds float64, s signal) track {
	k := make(track, int(seconds*sampleRate))
	for i := range k {
		k[i] = s(float64(i)/sampleRate) * min(1, float64(len(k)-1-i)/(.02*sampleRate))
	}
	return k
}

// place mixes in a clip, with pan from -1 at the left to 1 at the right.
func (t stereoTrack) place(start, gain, pan float64, clip track) {
	right, left := math.Sincos((pan + 1) * math.Pi / 4)
	for ear, share := range [2]float64{left, right} {
		into := t[ear][int(start*sampleRate):]
		for i, x := range clip {
			into[i] += gain * share * x
		}
	}
}

// reverberate adds the reverb of a large, dull room to everything mixed so far.
func (t stereoTrack) reverberate(wet, seconds float64) {
	for ear, k := range t {
		room := make(track, len(k))
		for _, delay := range []float64{.0431, .0533, .0619, .0743, .0887} {
			line := make(track, int((delay+.0023*float64(ear))*sampleRate))
			feedback := math.Exp(-7 * delay / seconds)
			dulled := 0.0
			at := 0
			for i, x := range k {
				room[i] += line[at]
				dulled += (line[at] - dulled) * .45
				line[at] = x + feedback*dulled + 1e-20 // silence would decay to denormals, which are slow
				at++
				if at == len(line) {
					at = 0
				}
			}
		}
		for i, x := range room {
			k[i] += wet * x
		}
	}
}

// stereoSample is one sample for each channel.
type stereoSample [2]int16

// toLoop mixes the track's tail into its beginning, and scales it to the given peak.
func (t stereoTrack) toLoop(peak float64) []stereoSample {
	samples := make([]stereoSample, len(t[0])-tail*sampleRate)
	loudest := 0.0
	for _, k := range t {
		for i, x := range k[len(samples):] {
			k[i] += x
		}
		for _, x := range k[:len(samples)] {
			loudest = max(loudest, math.Abs(x))
		}
	}
	gain := math.MaxInt16 * peak / loudest
	for i := range samples {
		samples[i] = stereoSample{int16(t[0][i] * gain), int16(t[1][i] * gain)}
	}
	return samples
}
