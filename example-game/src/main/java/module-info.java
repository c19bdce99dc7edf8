/** A made-up kart race. As a module, it can use only what Postgame exports. */
module org.example.kart {
  requires dev.postgame;

  provides dev.postgame.spi.Game with
      org.example.kart.KartGame;
}
