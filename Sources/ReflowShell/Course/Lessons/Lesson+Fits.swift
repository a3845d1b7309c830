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
            ask "At width 200, the first text could wrap. Which variant shows: 1, 2 or 3?"
            # A text's ideal size is one line, so being able to wrap does not count.
            answer 2
            width 200
            expect variant 2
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
            across width 402 300 600 800
            match order
            check "A column in a narrow window"
            across width 150 190 220
            match order
            check "A column in large type, unless the window is wide"
            across type ax3 ax5
            across width 402 1100
            match order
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

            pass "It fits on both axes, and the column is leading"
            replace "(in: .horizontal)" ""
            replace VStack "VStack(alignment: .leading)"
            pass "The row spreads out"
            replace 'HStack { Text("Save for later");' 'HStack { Text("Save for later"); Spacer();'
            fail "It is always a row"
            replace VStack HStack
            fail "It goes by a threshold"
            swift
            GeometryReader { room in
                if room.size.width > 260 {
                    HStack { Text("Save for later"); Text("Add to basket") }
                } else {
                    VStack { Text("Save for later"); Text("Add to basket") }
                }
            }
            end
            fail "The row has lost a text"
            replace 'HStack { Text("Save for later");' "HStack {"

            """#)
}
