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

// shot is a card's picture.
type shot struct {
	inks    palette
	compose composer
}

var shots = map[gamecore.RuleID]shot{
	"dead-faint": {violet, scene.faint}, "desperate-last-stand": {scarlet, scene.lastStand}, "man-the-barricades": {blood, scene.barricade},
	"sewer-rats": {venom, scene.sewer}, "state-of-decay": {bile, scene.decay}, "stirring-speech": {amber, scene.speech},
	"the-restless-dead": {venom, scene.rising}, "theyre-breaking-in": {midnight, scene.breakIn}, "the-wandering-dead": {blood, scene.wandering},

	"bike-chain": {violet, wielded(0)}, "katana": {blood, wielded(-.1)}, "fire-axe": {midnight, wielded(-.15)}, "baseball-bat": {lagoon, wielded(-.3)},
	"shovel": {venom, wielded(.1)}, "salvaged-chainsaw": {blood, wielded(0)},
	"deer-rifle": {dawn, fired(.72, v(1.2, -.04))}, "sawn-off": {blood, fired(.4, v(.9, -.13))},
	"revolver": {midnight, fired(0, v(.92, -.32))}, "nail-gun": {violet, fired(0, v(.94, -.3))},

	"dolls-head": {violet, scene.shelf}, "first-aid-kit": {blood, scene.shelf}, "box-of-shells": {midnight, scene.shelf},
	"black-coffee": {lagoon, scene.shelf}, "alarm-clock": {venom, scene.shelf}, "anatomy-textbook": {blood, scene.shelf},
	"smelling-salts": {venom, scene.shelf}, "hammer-and-nails": {midnight, scene.shelf},
	"molotov-card": {blood, scene.dropped}, "dynamite": {midnight, scene.dropped}, "crash-helmet": {violet, scene.dropped},
	"lucky-coin": {lagoon, scene.dropped}, "running-shoes": {midnight, scene.chase}, "flashlight": {midnight, scene.torchlit},

	"second-wind": {dawn, scene.recovery}, "haymaker": {amber, scene.punch}, "steady-hand": {lagoon, scene.sighted},
	"lucky-break": {venom, scene.dropped}, "duck": {scarlet, scene.dodge}, "distraction": {violet, scene.decoy},
}

// Card fills an image, whose bounds start at 0,0, with a card's picture. A card
// with none of its own shows its prop on a shelf.
func Card(img *image.RGBA, card gamecore.RuleID, prop Prop) {
	sh, ok := shots[card]
	if !ok {
		sh = shot{blood, scene.shelf}
	}
	r := ink.Seed(int(crc32.ChecksumIEEE([]byte(card)) >> 1))
	s := frame(img, max(float64(img.Rect.Dy()), float64(img.Rect.Dx())/1.9), .5, .5, sh.inks)
	sh.compose(s, prop, r)
	s.print()
}

// outdoors is the sky, with the moon at x, and misty ground.
func (s scene) outdoors(x float64, r *ink.Rand) {
	s.orb = v(x, -.06)
	s.sky()
	s.moon(.36)
	s.treeline(horizon+.03, .16, s.haze(.35), int(r.In(0, 99)))
	s.dusk(horizon, horizon+.05, s.haze(.3))
	s.fog(.33, .16, .6)
	s.dusk(.38, .44, night)
}

// indoors is a wall of boards, lit from a point.
func (s scene) indoors(lamp ink.Vec) {
	s.Wash(func(at ink.Vec) ink.Colour {
		board := at.X*7 + .5
		wood := ink.Hex(0x7c4c28).Lit(.18*ink.Hash(board, 0) + .2*ink.Streak(v(at.Y, at.X), 70) - .7*ink.Ramp(.09, .02, ink.Frac(board)))
		return night.Mix(wood, .12+.88*ink.Ramp(.85, .05, at.Sub(lamp).Len()))
	})
}

// outlook is a window, and one of the dead who looks in.
func (s scene) outlook(at ink.Vec, hx, hy float64, r *ink.Rand) {
	glass := ink.Box(at, hx, hy, 0)
	s.Fill(ink.Grown(glass, .035), night)
	s.Pen = s.within(glass.Bounds())
	s.orb = at.Add(v(0, -.03))
	s.sky()
	s.moon(hx * .85)
	tall := hy * 4.6
	g := gaits[int(r.In(0, 3))]
	s.walker(at.Sub(g.head.Mul(tall)).Add(v(0, -hy*.3)), tall, g, false, night, r)
}

// burst is the flash of a shot or a blow.
func (s scene) burst(at ink.Vec, size float64) {
	shine(s.Pen, at, size*3, lamplight)
	s.Fill(ink.Star(at, 9, size, size*.42), ink.Hex(0xf07828))
	s.Fill(ink.Star(at, 7, size*.7, size*.28), ink.Pale(1))
}

// hold puts a prop at a place, turned by an angle.
func (s scene) hold(prop Prop, x, y, size, angle float64) { prop(s.At(v(x, y), angle).Scaled(size)) }

// within returns a pen that paints only inside a rectangle.
func (s scene) within(r ink.Rect) ink.Pen {
	part := s.img.SubImage(image.Rectangle{s.pixel(r.Lo), s.pixel(r.Hi)}).(*image.RGBA)
	return ink.On(part, 1/s.Pixel()).At(s.view.Lo.Mul(-1), 0)
}
