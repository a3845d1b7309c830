extension Lesson {
    static let grids: Lesson = Lesson(
        name: "grids",
        text: #"""
            # A list is a grid with one column
            #
            # Flexible columns share the width, and you choose how many there are. Change
            # only that number, and every cell keeps its identity and glides.
            swift
            @State var isGrid = false
            LazyVGrid(columns: Array(repeating: GridItem(), count: isGrid ? 3 : 1)) {
                ForEach(1...3, id: \.self) { number in
                    Text("No. \(number)")
                        .frame(maxWidth: .infinity, minHeight: 66).border(.red)
                }
            }
            .animation(.smooth, value: isGrid)
            end
            ask "Three columns in 402, with gaps of 8. How wide is a cell?"
            # The two gaps come off first, and the columns share the 386 that are left.
            answer 128.7
            animate grid on
            expect width "No. 1" 128.7
            ask "At width 1000, how many columns are there?"
            # They only get wider. One `.adaptive` item would hold as many columns as fit.
            answer 3
            width 1000
            expect columns 3

            exercise
            # Three columns are too many in a small window and too few in a large one.
            # Have as many as fit, with no photo narrower than 100.
            swift
            struct ContentView: View {
                var body: some View {
                    ScrollView {
                        LazyVGrid(columns: [GridItem(), GridItem(), GridItem()]) {
                            ForEach(1...12, id: \.self) { number in
                                Color.teal.frame(height: 80).id("photo\(number)")
                            }
                        }
                    }
                }
            }
            end
            check "As many columns as fit"
            across width 295 395 495
            match order
            check "No photo is narrower than 100, or wide enough for two"
            across width 250...1000
            expect painted teal width >= 100
            expect painted teal width < 210
            check "A wide window has no room left for another column"
            across width 800 1000
            expect painted teal width < 125
            hint "`sweep width 200 1000` shows that the number of columns never changes."
            hint "Use a single item: `GridItem(.adaptive(minimum: 100))`."
            solution
            # An adaptive item fits in all the columns it can, and shares out the rest.
            swift
            struct ContentView: View {
                var body: some View {
                    ScrollView {
                        LazyVGrid(columns: [GridItem(.adaptive(minimum: 100))]) {
                            ForEach(1...12, id: \.self) { number in
                                Color.teal.frame(height: 80).id("photo\(number)")
                            }
                        }
                    }
                }
            }
            end

            pass "It has margins"
            replace "        }\n    }\n}" "        }.padding()\n    }\n}"
            pass "It has other gaps, and no ids"
            replace "100))]" "100), spacing: 2)], spacing: 2"
            replace '.id("photo\\(number)")' ""
            pass "The photos do not stretch"
            replace "minimum: 100" "minimum: 100, maximum: 100"
            fail "The photos are fixed, in three columns"
            replace "GridItem(.adaptive(minimum: 100))" "GridItem(), GridItem(), GridItem()"
            replace "frame(height" "frame(width: 100, height"
            fail "It has one narrow column"
            replace ".adaptive(minimum: 100)" ".fixed(100)"
            fail "The minimum is too small"
            replace "minimum: 100" "minimum: 92"
            fail "The minimum is too large"
            replace "minimum: 100" "minimum: 130"

            """#)
}
