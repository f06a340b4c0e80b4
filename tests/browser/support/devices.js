const touch = (width, height, deviceScaleFactor) => ({
  viewport: { width, height },
  deviceScaleFactor,
  hasTouch: true,
  isMobile: true,
});
const mouse = (width, height, deviceScaleFactor) => ({
  viewport: { width, height },
  deviceScaleFactor,
  hasTouch: false,
  isMobile: false,
});

export const DEVICES = {
  'small-phone': touch(320, 568, 2),
  'short-phone': touch(390, 664, 3),
  phone: touch(390, 844, 3),
  'phone-landscape': touch(844, 390, 3),
  android: touch(412, 915, 2.625),
  tablet: touch(768, 1024, 2),
  'narrow-window': mouse(390, 844, 1),
  laptop: mouse(1366, 657, 1),
  'laptop-scaled': mouse(1366, 657, 1.25),
  desktop: mouse(1920, 1080, 1),
  'desktop-scaled': mouse(1920, 1080, 1.25),
  'zoomed-400': mouse(320, 180, 4), // 1280 by 720, with the browser's zoom at 400%
};
