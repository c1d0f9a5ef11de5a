<!-- The daily ten's rules, for the help dialog. -->
<template>
  <p>
    Ten hands of the card game, the same for everyone today. In each, replace up to two cards and
    press Result. The obvious move is often wrong.
  </p>
  <p>
    More of J, Q and K wins. If that is level, the higher last digit of the other cards’ sum wins,
    and a tie goes to the dealer.
  </p>
  <p>
    Winning a hand scores nothing. Your score is how much of the best chance of winning your
    decisions kept, so best play is 100% whatever the cards do.
  </p>
  <p>
    A decision cannot be taken back. There is no streak, and any earlier day can still be played.
  </p>
</template>
