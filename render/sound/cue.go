package sound

// Cue is a short sound.
type Cue uint8

// The cues.
const (
	Click    Cue = iota // a button
	Dice                // dice on a table
	Step                // a base set down
	Shot                // a pistol or a rifle
	Shotgun             // both barrels, and the pump
	Twang               // a crossbow
	Swing               // a blow through the air
	Chainsaw            // an engine revving
	Thud                // a blow that lands
	Blast               // an explosion
	Moan                // the dead
	Splinter            // breaking wood
	Jam                 // a hammer that falls on nothing
	Sting               // the orchestra, when something dreadful happens
	Speech              // a line of dialogue, or other news
	Fanfare             // an objective won
	Switch              // a lever thrown, and a hum
	Lock                // a key turned, and the bolt
	Engine              // a motor that catches, and pulls away
	cueCount
)

// recipe is how a cue is made. Those heard most often have the lowest peaks.
type recipe struct {
	seconds, peak float64
	mix           func(track)
}

var recipes = [cueCount]recipe{
	Click: {.05, .18, func(k track) { k.knock(0, 1, 1500, .02) }},
	Dice: {.55, .35, func(k track) {
		for i, at := range []float64{0, .035, .11, .16, .23, .27, .32, .355, .385, .41} {
			k.knock(at, 1-at*1.9, 1700+float64(i*7%5)*330, .025)
			k.knock(at, .4-at*.8, 310, .04)
		}
	}},
	Step: {.13, .2, func(k track) {
		k.add(0, 1, sine(glide(170, 85, .05)).decaying(.06))
		k.add(.005, .7, noise(1).bandPass(steady(1100), .8).decaying(.07))
	}},
	Shot: {.55, .6, func(k track) {
		k.add(0, 1, noise(2).lowPass(glide(9000, 900, .12)).decaying(.11).distorted(4))
		k.add(0, .7, sine(glide(260, 70, .06)).decaying(.1))
		k.add(.01, .4, noise(3).lowPass(steady(1200)).decaying(.45))
		k.echo(.13, .14)
	}},
	Shotgun: {.9, .7, func(k track) {
		k.add(0, 1, noise(4).lowPass(glide(6000, 350, .25)).decaying(.26).distorted(6))
		k.add(0, .9, sine(glide(150, 45, .12)).decaying(.25))
		k.echo(.17, .15)
		k.knock(.55, .3, 1300, .05)
		k.knock(.68, .38, 900, .05)
	}},
	Twang: {.4, .4, func(k track) {
		k.knock(0, .8, 800, .03)
		k.add(0, 1, saw(glide(220, 140, .06).wavering(28, .03)).lowPass(glide(3500, 350, .2)).decaying(.28))
		k.add(.02, .4, noise(5).bandPass(glide(4500, 1800, .2), 3).swelling(.2))
	}},
	Swing: {.26, .2, func(k track) {
		k.add(0, 1, noise(6).bandPass(glide(2400, 350, .28), 2.5).swelling(.25))
	}},
	Engine: {2, .4, func(k track) {
		k.add(0, .6, saw(steady(34)).lowPass(steady(500)).wavering(9, .8).decaying(.4))
		k.add(.35, 1, saw(glide(38, 120, 1.3).wavering(5, .03)).lowPass(glide(300, 900, 1.2)).distorted(3).wavering(23, .25).swelling(1.6))
	}},
	Chainsaw: {1, .42, func(k track) {
		revs := func() signal { return glide(42, 135, .45).wavering(7, .05) }
		k.add(0, 1, saw(revs()).bandPass(glide(500, 1400, .4), 1.2).distorted(7).wavering(31, .3))
		k.add(0, .6, saw(revs()).lowPass(steady(500)))
		k.add(.2, .5, noise(7).bandPass(steady(3600), 3).wavering(67, .9).swelling(.8))
	}},
	Thud: {.28, .62, func(k track) {
		k.add(0, .55, sine(glide(150, 52, .08)).decaying(.17).distorted(2))
		// The knock and the smack are all that a small loudspeaker gives of it.
		k.add(0, .7, sine(glide(520, 310, .06)).decaying(.16).distorted(1.5))
		k.add(0, .8, noise(8).bandPass(glide(1700, 500, .1), .9).decaying(.13).distorted(7))
	}},
	Blast: {1.6, .8, func(k track) {
		k.add(0, 1, noise(9).lowPass(glide(4000, 130, .6)).decaying(.9).distorted(7))
		k.add(0, .8, sine(glide(95, 32, .4)).decaying(.8))
		k.add(.25, .1, noise(10).bandPass(steady(2500), 1).wavering(19, 1).decaying(.9))
		k.echo(.21, .2)
	}},
	Moan: {1.4, .36, func(k track) {
		// A throat is a buzz heard through the resonances of a vowel.
		for _, vowel := range [][3]float64{{620, 360, 1}, {1080, 720, .55}, {2500, 2300, .12}} {
			throat := saw(glide(118, 72, 1.8).wavering(5.3, .035)).wavering(33, .45)
			k.add(0, vowel[2], throat.bandPass(glide(vowel[0], vowel[1], 1.6), 6).swelling(1.35))
		}
		k.add(0, .07, noise(11).bandPass(steady(900), 2).swelling(1.35))
	}},
	Splinter: {.5, .55, func(k track) {
		k.knock(0, 1, 190, .12)
		for i, at := range []float64{0, .018, .05, .065, .11, .14, .2, .27} {
			k.add(at, 1-at*3, noise(uint64(20+i)).bandPass(steady(900+float64(i*5%7)*380), 3).decaying(.05).distorted(5))
		}
	}},
	Jam: {.3, .35, func(k track) {
		k.knock(0, 1, 2600, .02)
		k.knock(.11, .8, 620, .05)
		k.add(.11, .25, sine(steady(3150)).decaying(.12))
	}},
	Sting: {1.9, .5, func(k track) {
		// Semitones and a tritone, over a low D.
		for i, hertz := range []float64{73.4, 146.8, 155.6, 207.7, 587.3, 622.3, 830.6} {
			k.add(0, 1/(1+float64(i)*.3), saw(steady(hertz).wavering(5+float64(i)*.4, .005)).lowPass(glide(4200, 700, 1.2)).decaying(1.6))
		}
		k.add(0, 1.5, sine(glide(90, 55, .2)).decaying(.6))
		k.echo(.19, .3)
	}},
	Speech: {.3, .22, func(k track) {
		for i, hertz := range []float64{392, 523.3} {
			k.add(float64(i)*.075, 1, saw(steady(hertz)).lowPass(glide(1800, 600, .1)).decaying(.13))
		}
	}},
	Fanfare: {1.7, .42, func(k track) {
		// D major, where the theme and the sting are in the minor.
		for i, hertz := range []float64{293.7, 370, 440, 587.3} {
			k.add(float64(i)*.11, 1, detunedPair(steady(hertz), .004).lowPass(glide(3600, 900, .7)).decaying(.6+float64(i)*.25))
		}
		k.echo(.22, .25)
	}},
	Switch: {1.1, .45, func(k track) {
		k.knock(0, .7, 1900, .02)
		k.knock(.06, 1, 240, .1)
		k.add(.08, .45, saw(glide(40, 100, .4)).lowPass(glide(200, 900, .6)).swelling(1))
	}},
	Lock: {.45, .42, func(k track) {
		for i, at := range []float64{0, .04, .075} {
			k.knock(at, .35, 3300-float64(i)*400, .02)
		}
		k.knock(.19, 1, 430, .08)
		k.add(.19, .3, sine(steady(1870)).decaying(.18))
	}},
}

// knock adds two hard things meeting.
func (k track) knock(start, gain, hertz, seconds float64) {
	k.add(start, gain*.6, sine(steady(hertz)).decaying(seconds))
	k.add(start, gain, noise(uint64(hertz)).bandPass(steady(hertz*1.7), 2).decaying(seconds*.6))
}

func (c Cue) synthesise() track {
	r := recipes[c]
	k := make(track, int(r.seconds*sampleRate))
	r.mix(k)
	k.normalise(r.peak)
	return k
}
