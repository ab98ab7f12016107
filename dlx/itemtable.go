package dlx

import "hash/maphash"

// An itemTable holds a builder's items and finds them by name. A reader looks up a name for
// each entry of its file, and in a large table each step of a lookup misses the cache. So a
// short name is its own key, and finding it reads one slot and nothing else.
type itemTable struct {
	chunks []*[chunkSize]itemInfo // so that items never move
	count  int
	slots  []itemSlot // open addressing; a power of two, and at most half full
}

type itemSlot struct {
	key    uint64
	length int32 // of the name; 0 in a free slot
	index  int32
}

const (
	chunkSize = 64
	shortName = 8 // bytes
)

var nameSeed = maphash.MakeSeed()

func keyOf(name string) (key uint64) {
	if len(name) > shortName {
		return maphash.String(nameSeed, name)
	}
	for k := range len(name) {
		key = key<<8 | uint64(name[k])
	}
	return key
}

func (t *itemTable) home(key uint64) int {
	return int(maphash.Comparable(nameSeed, key)) & (len(t.slots) - 1)
}

func (t *itemTable) at(index int32) *itemInfo { return &t.chunks[index/chunkSize][index%chunkSize] }

// has reports whether an item comes from this table.
func (t *itemTable) has(item Item) bool {
	return int(item.index) < t.count && item.info == t.at(item.index)
}

// find returns the item of that name, or the zero Item.
func (t *itemTable) find(name string) Item {
	if t.count == 0 {
		return Item{}
	}
	key := keyOf(name)
	for place := t.home(key); t.slots[place].length != 0; place = (place + 1) & (len(t.slots) - 1) {
		slot := t.slots[place]
		if slot.key == key && int(slot.length) == len(name) && (len(name) <= shortName || t.at(slot.index).name == name) {
			return Item{info: t.at(slot.index), index: slot.index}
		}
	}
	return Item{}
}

// add adds an item whose name is new and not empty.
func (t *itemTable) add(info itemInfo) Item {
	if t.count%chunkSize == 0 {
		t.chunks = append(t.chunks, new([chunkSize]itemInfo))
	}
	if 2*t.count >= len(t.slots) {
		old := t.slots
		t.slots = make([]itemSlot, max(2*len(old), 2*chunkSize))
		for _, slot := range old {
			if slot.length != 0 {
				t.insert(slot)
			}
		}
	}
	info.index = int32(t.count)
	t.count++
	t.insert(itemSlot{keyOf(info.name), int32(len(info.name)), info.index})
	*t.at(info.index) = info
	return t.at(info.index).item()
}

func (t *itemTable) insert(slot itemSlot) {
	place := t.home(slot.key)
	for t.slots[place].length != 0 {
		place = (place + 1) & (len(t.slots) - 1)
	}
	t.slots[place] = slot
}

// all returns the items in the order in which they were added.
func (t *itemTable) all() []*itemInfo {
	infos := make([]*itemInfo, t.count)
	for index := range infos {
		infos[index] = t.at(int32(index))
	}
	return infos
}
