package poster

import (
	"hash/crc32"
	"image"

	"deadair/gamecore"
	"deadair/render/paint/internal/ink"
)

// Prop paints a card's object in colour, within a radius of about 1.
type Prop func(ink.Pen)

// ground is where feet stand in a card's picture, in which x runs to about .7 each way.
const ground = .4

// cardPicture is the picture on one card.
type cardPicture struct {
	inks    palette
	compose composer
}

var shots = map[gamecore.RuleID]cardPicture{
	"dead-faint": {violet, picture.faint}, "desperate-last-stand": {scarlet, picture.lastStand}, "man-the-barricades": {blood, picture.barricade},
	"sewer-rats": {venom, picture.sewer}, "state-of-decay": {bile, picture.decay}, "stirring-speech": {amber, picture.speech},
	"the-restless-dead": {venom, picture.rising}, "theyre-breaking-in": {midnight, picture.breakIn}, "the-wandering-dead": {blood, picture.wandering},

	"missing-reel": {amber, picture.jumpCut}, "stunt-double": {dawn, picture.stunt}, "commercial-break": {lagoon, picture.adBreak},
	"blow-the-budget": {blood, picture.fireball}, "take-two": {violet, picture.retake}, "wind-machine": {midnight, picture.gale},
	"right-behind-you": {scarlet, picture.behindYou}, "twisted-ankle": {violet, picture.stumble}, "prop-guns": {midnight, picture.misfire},
	"dry-ice": {lagoon, picture.fogbank}, "ill-be-right-back": {venom, picture.cellar}, "one-last-scare": {blood, picture.sittingUp},

	"bike-chain": {violet, wielded(0)}, "katana": {blood, wielded(-.1)}, "fire-axe": {midnight, wielded(-.15)}, "baseball-bat": {lagoon, wielded(-.3)},
	"shovel": {venom, wielded(.1)}, "salvaged-chainsaw": {blood, wielded(0)},
	"deer-rifle": {dawn, fired(.72, v(1.2, -.04))}, "sawn-off": {blood, fired(.4, v(.9, -.13))},
	"revolver": {midnight, fired(0, v(.92, -.32))}, "nail-gun": {violet, fired(0, v(.94, -.3))},

	"dolls-head": {violet, picture.shelf}, "first-aid-kit": {blood, picture.shelf}, "box-of-shells": {midnight, picture.shelf},
	"black-coffee": {lagoon, picture.shelf}, "alarm-clock": {venom, picture.shelf}, "anatomy-textbook": {blood, picture.shelf},
	"smelling-salts": {venom, picture.shelf}, "hammer-and-nails": {midnight, picture.shelf},
	"molotov-card": {blood, picture.dropped}, "dynamite": {midnight, picture.dropped}, "crash-helmet": {violet, picture.dropped},
	"lucky-coin": {lagoon, picture.dropped}, "running-shoes": {midnight, picture.chase}, "flashlight": {midnight, picture.torchlit},

	"second-wind": {dawn, picture.recovery}, "haymaker": {amber, picture.punch}, "steady-hand": {lagoon, picture.sighted},
	"lucky-break": {venom, picture.dropped}, "duck": {scarlet, picture.dodge}, "distraction": {violet, picture.decoy},

	// A primer has this one, and no card.
	"the-chase": {midnight, picture.flight},
}

// Card fills an image, whose bounds start at 0,0, with a card's picture. A card
// with none of its own shows its prop on a shelf.
func Card(img *image.RGBA, card gamecore.RuleID, prop Prop) {
	sh, ok := shots[card]
	if !ok {
		sh = cardPicture{blood, picture.shelf}
	}
	r := ink.Seed(int(crc32.ChecksumIEEE([]byte(card)) >> 1))
	pic := newPicture(img, max(float64(img.Rect.Dy()), float64(img.Rect.Dx())/1.9), .5, .5, sh.inks)
	sh.compose(pic, prop, r)
	pic.addFilmGrain()
}

// flight is the chase, with no prop.
func (pic picture) flight(_ Prop, r *ink.Rand) { pic.chase(func(ink.Pen) {}, r) }

// outdoors is the sky, with the moon at x, and misty ground.
func (pic picture) outdoors(x float64, r *ink.Rand) {
	pic.orb = v(x, -.06)
	pic.sky()
	pic.moon(.36)
	pic.treeline(horizon+.03, .16, pic.haze(.35), int(r.In(0, 99)))
	pic.dusk(horizon, horizon+.05, pic.haze(.3))
	pic.fog(.33, .16, .6)
	pic.dusk(.38, .44, night)
}

// indoors is a wall of boards, lit from a point.
func (pic picture) indoors(lamp ink.Vec) {
	pic.Wash(func(at ink.Vec) ink.Colour {
		board := at.X*7 + .5
		wood := ink.Hex(0x7c4c28).Lit(.18*ink.Hash(board, 0) + .2*ink.Streak(v(at.Y, at.X), 70) - .7*ink.Ramp(.09, .02, ink.Frac(board)))
		return night.Mix(wood, .12+.88*ink.Ramp(.85, .05, at.Sub(lamp).Len()))
	})
}

// outlook is a window, and one of the dead who looks in.
func (pic picture) outlook(at ink.Vec, hx, hy float64, r *ink.Rand) {
	glass := ink.Box(at, hx, hy, 0)
	pic.Fill(ink.Grown(glass, .035), night)
	pic.Pen = pic.within(glass.Bounds())
	pic.orb = at.Add(v(0, -.03))
	pic.sky()
	pic.moon(hx * .85)
	tall := hy * 4.6
	g := gaits[int(r.In(0, 3))]
	pic.walker(at.Sub(g.head.Mul(tall)).Add(v(0, -hy*.3)), tall, g, false, night, r)
}

// burst is the flash of a shot or a blow.
func (pic picture) burst(at ink.Vec, size float64) {
	shine(pic.Pen, at, size*3, lamplight)
	pic.Fill(ink.Star(at, 9, size, size*.42), ink.Hex(0xf07828))
	pic.Fill(ink.Star(at, 7, size*.7, size*.28), ink.Pale(1))
}

// hold puts a prop at a place, turned by an angle.
func (pic picture) hold(prop Prop, x, y, size, angle float64) {
	prop(pic.At(v(x, y), angle).Scaled(size))
}

// within returns a pen that paints only inside a rectangle.
func (pic picture) within(r ink.Rect) ink.Pen {
	part := pic.img.SubImage(image.Rectangle{pic.pixel(r.Lo), pic.pixel(r.Hi)}).(*image.RGBA)
	return ink.On(part, 1/pic.Pixel()).At(pic.view.Lo.Mul(-1), 0)
}
