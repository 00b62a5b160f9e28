package ink

import "math"

// Rand is a small seeded source of cosmetic randomness.
type Rand uint64

// Seed returns a source seeded with the given numbers.
func Seed(keys ...int) *Rand {
	r := new(Rand)
	for _, k := range keys {
		*r = r.with(k)
	}
	return r
}

func (r Rand) with(key int) Rand {
	r ^= Rand(key)
	return Rand(r.next())
}

// next is one step of SplitMix64.
func (r *Rand) next() uint64 {
	*r += 0x9e3779b97f4a7c15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Fork returns a new source. However much is drawn from it, r is unaffected,
// so that what is out of view can be skipped.
func (r *Rand) Fork() *Rand { f := Rand(r.next()); return &f }

// In returns a number between lo and hi.
func (r *Rand) In(lo, hi float64) float64 { return lo + (hi-lo)*float64(int64(r.next()>>11))/(1<<53) }

// Int returns any whole number, such as a seed for [Pen.Scatter].
func (r *Rand) Int() int { return int(r.next() >> 33) }

// About returns a number within spread of zero.
func (r *Rand) About(spread float64) float64 { return r.In(-spread, spread) }

// Chance reports true with probability p.
func (r *Rand) Chance(p float64) bool { return r.In(0, 1) < p }

// Near returns a point within radius of at, all equally likely.
func (r *Rand) Near(at Vec, radius float64) Vec {
	for {
		if v := (Vec{r.About(1), r.About(1)}); v.Dot(v) <= 1 {
			return at.Add(v.Mul(radius))
		}
	}
}

// Pick returns one of the given 0xRRGGBB colours.
func (r *Rand) Pick(rgb ...uint32) Colour { return Hex(rgb[r.next()%uint64(len(rgb))]) }

// Hash returns a fixed number from -1 to 1 for the unit cell that holds x, y.
func Hash(x, y float64) float64 {
	r := Rand(int64(math.Floor(x))*0x632be5ab + int64(math.Floor(y))*0x1b873593c5)
	return r.About(1)
}

const (
	side    = 256 // texels across a texture
	feature = 16  // texels across the largest blot of the cloud
)

// texture is a square of noise that repeats. None is written after start-up.
type texture [side * side]int16

// full is the texel that stands for 1.
const full = math.MaxInt16

var white, cloud = textures()

func textures() (white, cloud *texture) {
	white, cloud = new(texture), new(texture)
	r := Seed(1)
	for i := range white {
		white[i] = int16(r.About(full))
	}
	for i := range cloud {
		x, y := float64(i%side), float64(i/side)
		sum := white.blots(x+3, y+5, feature) + .55*white.blots(y+90, x+41, feature/2) + .3*white.blots(x+170, y+7, feature/4)
		cloud[i] = int16(full * (2*Clamp(.5+sum*.72/full) - 1))
	}
	return white, cloud
}

// blots is gradient noise with the given cell size, which takes its slopes from t.
func (t *texture) blots(x, y float64, size int) float64 {
	x, y = x/float64(size), y/float64(size)
	i := int(x)
	j := int(y)
	u := Frac(x)
	v := Frac(y)
	wrap := side/size - 1
	corner := func(di, dj int) float64 {
		k := ((j+dj)&wrap)*side + ((i+di)&wrap)*2
		return float64(t[k])*(u-float64(di)) + float64(t[k+1])*(v-float64(dj))
	}
	su, sv := Ramp(0, 1, u), Ramp(0, 1, v)
	return 1.3 * ((corner(0, 0)*(1-su)+corner(1, 0)*su)*(1-sv) + (corner(0, 1)*(1-su)+corner(1, 1)*su)*sv)
}

func (t *texture) at(x, y float64) float64 {
	// Fixed point wraps round at no cost, and saves calling Floor.
	fx, fy := int64(x*256), int64(y*256)
	i := uint8(fx >> 8)
	j := uint8(fy >> 8)
	u := fx & 255
	v := fy & 255
	row, next := uint16(j)<<8, uint16(j+1)<<8
	a := int64(t[row|uint16(i)])*(256-u) + int64(t[row|uint16(i+1)])*u
	b := int64(t[next|uint16(i)])*(256-u) + int64(t[next|uint16(i+1)])*u
	return float64(a*(256-v)+b*v) * (1.0 / (full << 16))
}

// Cloud is smooth noise from -1 to 1, with about freq blots to a unit. It is
// read at a slant, so that its repeats never line up with the table.
func Cloud(p Vec, freq float64) float64 {
	k := freq * feature
	return cloud.at((p.X*.8+p.Y*.6)*k+freq*977, (p.Y*.8-p.X*.6)*k)
}

// Grain is gritty noise from -1 to 1, with freq specks to a unit.
func Grain(p Vec, freq float64) float64 {
	return white.at((p.X*.92+p.Y*.39)*freq, (p.Y*.92-p.X*.39)*freq)
}

// Streak is noise from -1 to 1 that is drawn out along x, like the grain of wood.
func Streak(p Vec, freq float64) float64 { return white.at(p.X*freq/14, p.Y*freq) }
