extension Lesson {
    static let fits: Lesson = Lesson(
        name: "fits",
        text: #"""
            # ViewThatFits takes the first variant that has room
            #
            # It asks each child for its ideal size, in order, and shows the first that
            # fits the offer. If none does, it shows the last.
            swift
            ViewThatFits(in: .horizontal) {
                Text("Wednesday, 14 September")
                Text("Wed 14 Sep")
                Text("14/9")
            }
            .padding(20).border(.blue)
            end
            ask "The first text could wrap at width 200. Will it?"
            width 200
            # A text's ideal size is one line, so being able to wrap does not count.
            # `sweep` finds every width at which the choice changes.
            sweep width 60 400

            exercise
            # This always shows the column, even with room to spare. Show the row wherever
            # it fits, and the column where it does not.
            swift
            struct ContentView: View {
                var body: some View {
                    ViewThatFits(in: .horizontal) {
                        VStack { Text("Save for later"); Text("Add to basket") }
                        HStack { Text("Save for later"); Text("Add to basket") }
                    }
                    .padding(16)
                }
            }
            end
            check "A row where there is room"
            across width 300...800
            expect axis row
            check "A column in a narrow window"
            across width 150...220
            expect axis column
            check "A column in large type"
            across type ax3 ax4 ax5
            expect axis column
            hint "Is there any width at which the row fits and the column does not?"
            hint "The first variant that fits wins, so the widest goes first."
            solution
            # Variants go from the one you like best to the one that always fits.
            swift
            struct ContentView: View {
                var body: some View {
                    ViewThatFits(in: .horizontal) {
                        HStack { Text("Save for later"); Text("Add to basket") }
                        VStack { Text("Save for later"); Text("Add to basket") }
                    }
                    .padding(16)
                }
            }
            end

            """#)
}
