/**
 * Names that `@vvo/tzdb` lacks, since it gives four cities a zone: large cities, former and English names, and
 * namesakes. A name in two zones is never guessed, so listing Britain's Newcastle stops it meaning Australia's.
 */
export const MORE_PLACES: Readonly<Record<string, string>> = {
  'America/Chicago':
    'Austin, Birmingham, Kansas City, Memphis, Milwaukee, Minneapolis, Nashville, New Orleans, St Louis',
  'America/Denver': 'Salt Lake City',
  'America/Los_Angeles': 'California, LA, Las Vegas, Portland, Sacramento, Seattle, Washington',
  'America/New_York':
    'Atlanta, Baltimore, Boston, Georgia, Miami, NYC, Orlando, Pittsburgh, Portland, St Petersburg, Washington, Washington DC',
  'America/Sao_Paulo': 'Brasília',
  'America/Toronto': 'Hamilton, Kingston, Quebec',
  'Asia/Karachi': 'Hyderabad, Islamabad',
  'Asia/Kolkata': 'Bangalore, Bombay, Chennai, Madras, New Delhi, Pune',
  'Asia/Shanghai': 'Peking',
  'Europe/Berlin': 'Cologne, Frankfurt, München',
  'Europe/Istanbul': 'Constantinople',
  'Europe/Kyiv': 'Kharkov, Lvov, Odesa',
  'Europe/Lisbon': 'Lisboa',
  'Europe/London':
    'Bristol, Britain, Cardiff, Edinburgh, England, Leeds, Liverpool, Newcastle, Scotland, Surrey, UK, Wales',
  'Europe/Madrid': 'Seville',
  'Europe/Moscow': 'Leningrad',
  'Europe/Prague': 'Praha',
  'Europe/Rome': 'Roma',
  'Europe/Vienna': 'Wien',
  'Europe/Warsaw': 'Warszawa',
  'Europe/Zurich': 'Geneva',
  'Pacific/Auckland': 'Hamilton',
};
