extension Lesson {
    static let grids: Lesson = Lesson(
        name: "grids",
        text: #"""
            # A list is a grid with one column
            #
            # Flexible columns share the width, and you choose how many there are. Change
            # only that number, and every cell keeps its identity and glides.
            swift
            struct Shelf: View {
                @State private var isGrid = false
                var body: some View {
                    LazyVGrid(columns: Array(repeating: GridItem(), count: isGrid ? 3 : 1)) {
                        ForEach(1...3, id: \.self) { number in
                            Text("No. \(number)").frame(maxWidth: .infinity, minHeight: 66).border(.red)
                        }
                    }
                    .animation(.smooth, value: isGrid)
                }
            }
            end
            ask "Three columns in 402, with gaps of 8. How wide is a cell?"
            animate grid on
            ask "At width 1000, are there more columns, or wider ones?"
            width 1000
            # Wider ones. One `.adaptive` item would hold as many columns as fit instead.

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
            check "No photo is narrower than 100"
            across width 200...1000
            expect width photo1 >= 100
            check "No room is left for another column"
            across width 220...1000
            expect width photo1 < 160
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

            """#)
}
