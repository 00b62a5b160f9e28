package sound

// detunedPair is two oscillators a little out of tune, as on an analogue synthesiser.
func detunedPair(hertz signal, detune float64) signal {
	a, b := saw(hertz), saw(func(t float64) float64 { return hertz(t) * (1 + detune) })
	return func(t float64) float64 { return (a(t) + .7*b(t)) / 1.7 }
}

func pluck(p pitch) track {
	return record(.5, detunedPair(steady(p.hertz()), .003).lowPass(glide(3800, 500, .22)).decaying(.4))
}

func bass(p pitch) track {
	k := record(.42, detunedPair(steady(p.hertz()), .005).lowPass(glide(1300, 190, .25)).distorted(1.8).decaying(.9))
	for i, x := range record(.42, sine(steady(p.hertz())).decaying(.8)) {
		k[i] -= .35 * x // a rising saw's fundamental is upside down
	}
	return k
}

func violins(p pitch, seconds float64) track {
	return record(seconds, detunedPair(steady(p.hertz()).wavering(4.7, .003), .007).lowPass(steady(1500)).held(.9, seconds))
}

// lead slides to its note from the one before.
func lead(from, to pitch, seconds float64) track {
	hertz := glide(from.hertz(), to.hertz(), .07).wavering(5.6, .005)
	return record(seconds+.08, detunedPair(hertz, .002).lowPass(glide(3400, 1500, .8)).held(.06, seconds+.08))
}

func bell(p pitch) track {
	k := make(track, 3*sampleRate)
	for _, partial := range []struct{ ratio, gain, seconds float64 }{{1, 1, 2.4}, {2, .35, 1.4}, {3.01, .16, .7}, {5.4, .08, .25}} {
		for i, x := range record(min(3, 2*partial.seconds), sine(steady(p.hertz()*partial.ratio)).decaying(partial.seconds)) {
			k[i] += partial.gain * x
		}
	}
	return k
}

func heartbeat() track {
	k := record(.7, sine(glide(110, 46, .07)).decaying(.24))
	for i, x := range record(.4, sine(glide(95, 44, .07)).decaying(.2)) {
		k[i+int(quaver*sampleRate)] += .6 * x
	}
	return k
}

func drum() track { return record(.4, noise(31).bandPass(glide(2200, 900, .15), .9).decaying(.2)) }

// held rises over the time given as edge, stays, and falls likewise to end on time.
func (s signal) held(edge, seconds float64) signal {
	return func(t float64) float64 { return s(t) * max(0, min(1, t/edge, (seconds-t)/edge)) }
}
