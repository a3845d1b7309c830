extension Lesson {
    static let proposals: Lesson = Lesson(
        name: "proposals",
        text: #"""
            # A parent proposes, and the child decides
            #
            # Every layout is the same three steps. A parent proposes a size, the child
            # answers with the size it takes, and the parent places it.
            swift
            VStack {
                Text("Hello there, world").padding(18).border(.blue).id("note")
                Color.orange.frame(height: 66).id("paint")
                Spacer()
            }
            end
            # Both children are offered the whole width.
            ask "Offer 300 instead of 402. Which of them changes its width?"
            # A colour takes all it is offered. A text takes only what its letters need.
            answer "colour|color|orange|paint" not "text|note" both neither
            width 300
            expect width paint 300
            expect width note < 200
            ask "Offer 130, which is less than the letters need. What does the text do?"
            # It answers with a size that is narrower and taller.
            answer "wraps|wrap|grows taller|taller" not "sticks out|stick out|overflows" "is cut|cut|truncates"
            width 130
            expect untruncated note
            expect width note <= 130
            # `why` tells the negotiation behind any view's size.
            why note

            exercise
            # The message runs off a narrow phone. One modifier makes it ignore the
            # width that it is offered. Let it wrap.
            swift
            struct ContentView: View {
                var body: some View {
                    Text("Your parcel is waiting at the corner shop until Friday.")
                        .fixedSize()
                        .padding(16)
                }
            }
            end
            check "The message stays in the window, and whole"
            across width 240 280 320 375 402 440
            match paint
            expect no overflow
            check "It takes one line where there is room"
            width 700
            match sizes
            hint "Try `width 300`, then `why Your parcel`. What is the text offered?"
            hint "`fixedSize()` passes on no width at all, and a text with no offer takes one long line."
            solution
            # Without `fixedSize` the text sees the real offer, and wraps to it.
            swift
            struct ContentView: View {
                var body: some View {
                    Text("Your parcel is waiting at the corner shop until Friday.")
                        .padding(16)
                }
            }
            end

            pass "It is fixed only vertically"
            replace ".padding" ".fixedSize(horizontal: false, vertical: true).padding"
            pass "It has other margins, and is centred"
            replace ".padding(16)" ".multilineTextAlignment(.center).padding(.horizontal, 24)"
            fail "It is cut to one line"
            replace ".padding" ".lineLimit(1).padding"
            fail "The type is tiny"
            replace ".padding" ".font(.system(size: 6)).fixedSize().padding"
            fail "It shrinks to fit"
            replace ".padding" ".lineLimit(1).minimumScaleFactor(0.1).padding"
            fail "It is always narrow"
            replace ".padding" ".frame(width: 200).padding"
            fail "It scrolls sideways"
            replace "Text(" "ScrollView(.horizontal) { Text("
            replace ".padding(16)" "}"
            fail "The message is shortened"
            replace " at the corner shop until Friday" ""
            fail "It cannot be seen"
            replace ".padding" ".opacity(0).padding"

            """#)
}
