package sound

import "math"

// tail is how long, in seconds, a loop's last sounds may ring on past its end.
const tail = 8

// tape is a loop being recorded, left and right. Whatever rings on past the end
// is laid over the beginning, so that there is no seam to hear.
type tape [2]track

func newTape(seconds float64) tape {
	n := int(math.Round((seconds + tail) * rate))
	return tape{make(track, n), make(track, n)}
}

// record returns so many seconds of a signal, which ends without a click.
func record(seconds float64, s signal) track {
	k := make(track, int(seconds*rate))
	for i := range k {
		k[i] = s(float64(i)/rate) * min(1, float64(len(k)-1-i)/(.02*rate))
	}
	return k
}

// place mixes in a clip, with pan from -1 at the left to 1 at the right.
func (t tape) place(start, gain, pan float64, clip track) {
	right, left := math.Sincos((pan + 1) * math.Pi / 4)
	for ear, share := range [2]float64{left, right} {
		into := t[ear][int(start*rate):]
		for i, x := range clip {
			into[i] += gain * share * x
		}
	}
}

// reverberate puts all that is on the tape so far in a large, dull room.
func (t tape) reverberate(wet, seconds float64) {
	for ear, k := range t {
		room := make(track, len(k))
		for _, delay := range []float64{.0431, .0533, .0619, .0743, .0887} {
			line := make(track, int((delay+.0023*float64(ear))*rate))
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

// frame is one sample for each ear.
type frame [2]int16

// splice joins the tape's end to its beginning, and scales it to the given peak.
func (t tape) splice(peak float64) []frame {
	frames := make([]frame, len(t[0])-tail*rate)
	loudest := 0.0
	for _, k := range t {
		for i, x := range k[len(frames):] {
			k[i] += x
		}
		for _, x := range k[:len(frames)] {
			loudest = max(loudest, math.Abs(x))
		}
	}
	gain := math.MaxInt16 * peak / loudest
	for i := range frames {
		frames[i] = frame{int16(t[0][i] * gain), int16(t[1][i] * gain)}
	}
	return frames
}
