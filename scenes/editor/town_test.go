package editor

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/physics"
)

func TestASignIsWordedAsItIsPlacedAndAfterwards(t *testing.T) {
	u := atTable(t, "")
	u.click("Shop", "Police station")
	u.fill("Wording", "Sheriff")
	u.tap(24, 24)
	if got := u.pieces(physics.Building)[0]; got.Style != "police-station" || got.Text != "Sheriff" {
		t.Fatalf("placed %+v", got)
	}
	u.click("Label")
	u.fill("Wording", "Main Street")
	u.tap(10, 40)
	u.click("Select")
	u.tap(40, 40, 10, 40)
	u.fill("Wording", " West")
	decor := u.pieces(physics.Decor)
	if got := decor[len(decor)-1]; got.Style != "label" || got.Text != "Main Street West" {
		t.Errorf("the label is %+v", got)
	}
	u.checkValid()
}

func TestAStyleWithNoSignDropsTheTextUntilThatIsUndone(t *testing.T) {
	u := atTable(t, "")
	u.click("Vehicle")
	u.fill("Wording", "Acme")
	u.tap(24, 24)
	u.click("Select")
	u.tap(40, 40, 24, 24)
	u.click("Style", "Wreck")
	if got := u.pieces(physics.Prop)[0]; got.Text != "" || got.Height != 0 {
		t.Errorf("the truck became %+v", got)
	}
	u.checkValid()
	u.ctrl(ebiten.KeyZ)
	if got := u.pieces(physics.Prop)[0]; got.Text != "Acme" || got.Height != 1 {
		t.Errorf("undo left %+v", got)
	}
}

func TestABuildingIsDeletedWithItsFurniture(t *testing.T) {
	u := atTable(t, "")
	u.click("Shop", "Mall")
	u.tap(24, 24)
	u.click("Vehicle")
	u.tap(24, 42)
	u.click("Select")
	u.tap(2, 2, 24, 32)
	u.press(ebiten.KeyDelete)
	if left := u.episode().Terrain; len(left) != 1 || left[0].Style != "truck" {
		t.Errorf("only the truck should be left, among %+v", left)
	}
}
