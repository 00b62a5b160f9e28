package paint

import (
	"image"
	"image/color"
	"math"

	"deadair/gamecore"
	"deadair/render/paint/internal/ink"
)

// The materials of emblems.
const (
	steel  = 0xc4ccd4
	iron   = 0x7c8694
	timber = 0xc08a48
	bone   = 0xf2e6ca
	red    = 0xd8322a
	gold   = 0xf0b03c
	rot    = 0x9cc04c
)

// emblems are painted within a radius of about 1.
var emblems = map[gamecore.RuleID]func(ink.Pen){
	"dead-faint": swoon, "desperate-last-stand": crossedArms, "man-the-barricades": planks, "sewer-rats": manhole,
	"state-of-decay": skull, "stirring-speech": megaphone, "the-restless-dead": grave, "theyre-breaking-in": brokenWindow,
	"the-wandering-dead": footprints,

	"missing-reel": filmReel, "stunt-double": twins, "commercial-break": television, "blow-the-budget": plunger, "take-two": clapperboard,
	"wind-machine": fan, "right-behind-you": eyes, "twisted-ankle": brokenHeel, "prop-guns": flagGun, "dry-ice": fogBucket,
	"ill-be-right-back": doorAjar, "one-last-scare": coffin,

	"bike-chain": chain, "katana": sword, "fire-axe": fireAxe, "baseball-bat": bat, "shovel": shovel, "salvaged-chainsaw": powerSaw,
	"deer-rifle": longGun, "sawn-off": shortGun, "revolver": revolver, "nail-gun": nailGun,

	"dolls-head": dollsHead, "first-aid-kit": firstAid, "box-of-shells": shells, "molotov-card": bottleBomb, "dynamite": dynamite,
	"hammer-and-nails": hammer, "flashlight": torch, "black-coffee": mug, "running-shoes": shoe, "crash-helmet": helmet,
	"alarm-clock": alarmClock, "anatomy-textbook": textbook, "lucky-coin": coin, "smelling-salts": phial,

	"second-wind": heartbeat, "haymaker": fist, "steady-hand": sights, "lucky-break": horseshoe, "duck": swerve, "distraction": tinCan,
}

// Emblem paints a card's picture to fill a square of the given pixels. An
// unknown card shows a star.
func Emblem(card gamecore.RuleID, size int) *image.RGBA {
	img, p := ink.Square(size, float64(size)/2.2)
	p.Soft(ink.Disc(v(0, 0), .72), .36, ink.Hex(0xffe0a0).Fade(.3))
	emblemOf(card)(p)
	return img
}

func emblemOf(card gamecore.RuleID) func(ink.Pen) {
	if paint, ok := emblems[card]; ok {
		return paint
	}
	return func(p ink.Pen) { outlined(p, ink.Star(v(0, 0), 5, .85, .38), gold) }
}

// DeckColour returns the colour of a deck's cards.
func DeckColour(deck string) color.RGBA {
	switch deck {
	case "Event":
		return color.RGBA{0x86, 0x24, 0x26, 0xff}
	case "Fortune":
		return color.RGBA{0x3c, 0x3e, 0x80, 0xff}
	}
	return color.RGBA{0x2e, 0x5c, 0x58, 0xff}
}

func swoon(p ink.Pen) {
	outlined(p, ink.Disc(v(0, .3), .56), 0xe8c098)
	for _, x := range []float64{-.22, .22} {
		p.Line(v(x-.1, .1), v(x+.1, .3), .07, ink.Dark(.9))
		p.Line(v(x+.1, .1), v(x-.1, .3), .07, ink.Dark(.9))
	}
	p.Dot(v(0, .58), .1, ink.Dark(.9))
	for _, at := range []ink.Vec{v(-.6, -.42), v(0, -.68), v(.6, -.42)} {
		outlined(p, ink.Star(at, 5, .26, .12), gold)
	}
}

func crossedArms(p ink.Pen) {
	bat(p.At(v(0, 0), -math.Pi/2))
	fireAxe(p)
}

func planks(p ink.Pen) {
	for i, angle := range []float64{.2, -.25, .12} {
		q := p.At(v(0, float64(i-1)*.5), angle)
		outlined(q, ink.Box(v(0, 0), .88, .17, .02), timber)
		q.Dot(v(-.7, 0), .05, ink.Dark(.9))
		q.Dot(v(.7, 0), .05, ink.Dark(.9))
	}
}

func manhole(p ink.Pen) {
	outlined(p, ink.Disc(v(0, 0), .84), iron)
	p.Fill(ink.Edge(ink.Disc(v(0, 0), .68), .05), ink.Dark(.6))
	for _, x := range []float64{-.4, -.2, 0, .2, .4} {
		p.Line(v(x, x*x-.5), v(x, .5-x*x), .1, ink.Dark(.85))
	}
}

func skull(p ink.Pen) {
	outlined(p, ink.Union(ink.Disc(v(0, -.16), .66), ink.Box(v(0, .5), .38, .3, .1)), bone)
	p.Dot(v(-.27, -.04), .19, ink.Dark(.92))
	p.Dot(v(.27, -.04), .19, ink.Dark(.92))
	p.Fill(ink.Poly{v(0, .16), v(.1, .38), v(-.1, .38)}, ink.Dark(.92))
	for _, x := range []float64{-.18, 0, .18} {
		p.Line(v(x, .56), v(x, .78), .05, ink.Dark(.8))
	}
	p.Path(.05, ink.Dark(.8), v(.2, -.78), v(.08, -.56), v(.22, -.44), v(.12, -.3))
}

func megaphone(p ink.Pen) {
	outlined(p, ink.Limb(v(-.42, .1), v(-.36, .66), .1, .1), iron)
	outlined(p, ink.Poly{v(-.82, -.18), v(.36, -.62), v(.36, .52), v(-.82, .16)}, bone)
	outlined(p, ink.Box(v(.36, -.05), .08, .6, .05), red)
	for _, y := range []float64{-.36, 0, .36} {
		p.Line(v(.62, y-.05), v(.92, 1.5*y-.05), .08, ink.Hex(gold))
	}
}

func claw(p ink.Pen) {
	parts := []ink.Shape{ink.Disc(v(0, -.05), .22), ink.Limb(v(-.1, 0), v(-.42, -.14), .07, .05)}
	for _, x := range []float64{-.24, -.06, .12, .3} {
		parts = append(parts, ink.Limb(v(x/2, -.1), v(x*1.2, x*x-.62), .065, .05))
	}
	outlined(p, ink.Union(ink.Limb(v(0, .7), v(0, 0), .15, .12), parts...), rot)
}

func grave(p ink.Pen) {
	outlined(p, ink.Box(v(-.36, 0), .42, .72, .36), 0x9a968a)
	p.Line(v(-.36, -.46), v(-.36, .14), .09, ink.Dark(.7))
	p.Line(v(-.56, -.26), v(-.16, -.26), .09, ink.Dark(.7))
	claw(p.At(v(.42, .06), .15))
	outlined(p, ink.Oval(v(0, .72), .92, .18), 0x6a4a2c)
}

func brokenWindow(p ink.Pen) {
	outlined(p, ink.Box(v(0, 0), .74, .8, .03), timber)
	p.Fill(ink.Box(v(0, 0), .6, .66, 0), ink.Hex(0x88b8cc))
	p.Fill(ink.Star(v(0, 0), 7, .64, .38), ink.Dark(.95))
	claw(p.At(v(0, .14), -.1))
}

func footprints(p ink.Pen) {
	for _, q := range []ink.Pen{p.At(v(-.36, .24), -.2), p.At(v(.36, -.2), .3)} {
		outlined(q, ink.Limb(v(0, .44), v(0, -.1), .14, .24), rot)
		for _, x := range []float64{-.2, -.06, .08, .21} {
			outlined(q, ink.Disc(v(x, 2*x*x-.52), .06), rot)
		}
	}
}
